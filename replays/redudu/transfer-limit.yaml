format: 2
game: redudu
title:
  en: Three cards against one
  ru: Три карты под одну
seats: [W, N, E]
position:
  trump: ♠
  trumps: {W: ♦, N: ♥, E: ♣}
  hands:
    W: 7♣ 7♦ 4♥
    N: 7♥ 7♠ 5♣
    E: RJ
steps:
  - W lead 7♣ 7♦
  - expect:
      legal: [
        beat 7♣ with 7♥, beat 7♦ with 7♥, beat 7♣ with 7♠, beat 7♦ with 7♠, transfer 7♥, transfer 7♠, take
        ]
  - refuse: N transfer 7♥ 7♠
    rule: redudu.transfer-limit
    note:
      en: No single card beats four.
      ru: Четыре карты одной не побить никак.
  - move: N transfer 7♥
    note:
      en: >-
        Allowed whatever East's card is: North cannot see it.
      ru: >-
        Так можно, какой бы ни была карта Востока: Север её не видит.
  - E beat 7♣ 7♦ 7♥ with RJ
  - expect: {out: [E], turn: W}
