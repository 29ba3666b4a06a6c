format: 2
game: prostoy
title:
  en: Beat two, take one
  ru: Две побил, одну взял
seats: [W, N, S]
position:
  trump: ♦
  hands:
    W: 7♣ 7♥ A♠ 10♠ Q♥
    N: 8♣ 9♥ 6♠ J♣ K♥
    S: 6♦ 10♣ Q♠
steps:
  - move: W lead 7♣ 7♥ A♠
    note:
      en: North has no trump for the ace, and so cannot beat all three.
      ru: На туза у Севера нет козыря, так что отбиться не выйдет.
  - try:
      - N take
      - expect: {turn: S, hands: {N: 8♣ 9♥ 6♠ J♣ K♥ 7♣ 7♥ A♠}}
    note:
      en: Taking at once would leave North with eight cards.
      ru: Если взять сразу, на руках окажется восемь карт.
  - N beat 7♣ with 8♣
  - N beat 7♥ with 9♥
  - move: N take
    note:
      en: North holds four cards instead of eight, and one is an ace. But South leads next all the same.
      ru: У Севера четыре карты вместо восьми, и среди них туз. Но ход он всё равно теряет.
  - expect: {turn: S, discard: 7♣ 8♣ 7♥ 9♥, hands: {N: 6♠ J♣ K♥ A♠}}
