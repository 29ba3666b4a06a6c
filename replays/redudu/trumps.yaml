format: 2
game: redudu
title:
  en: Whose trump is it?
  ru: Чей это козырь?
seats: [S, N]
position:
  trump: ♠
  trumps: {S: ♦, N: ♥}
  hands:
    S: 9♣ 9♥ 9♠ 5♦
    N: 2♥ 3♥ J♥ A♦ 10♠
steps:
  - move: S lead 9♣ 9♥ 9♠
    note:
      en: Spades are the common trumps. South's own suit is diamonds, and North's is hearts.
      ru: Общий козырь — пики. Свой козырь у Юга — бубны, у Севера — черви.
  - expect:
      legal: [
        beat 9♣ with 2♥, beat 9♣ with 3♥, beat 9♣ with J♥, beat 9♣ with 10♠, beat 9♥ with J♥,
        beat 9♥ with 10♠, beat 9♠ with 10♠, take
        ]
  - refuse: N beat 9♣ with A♦
    rule: common.beat
    note:
      en: Diamonds are trumps only in South's hand.
      ru: Бубны — козыри только в руках Юга.
  - N beat 9♣ with 2♥
  - refuse: N beat 9♥ with 3♥
    rule: common.beat
    note:
      en: Within one suit only a higher card beats, trump or not.
      ru: В одной масти бьёт только старшая карта, даже если это свой козырь.
  - N beat 9♥ with J♥
  - refuse: N beat 9♠ with 3♥
    rule: redudu.own-trump
    note:
      en: No heart would do, not even the ace.
      ru: Тут не помог бы и туз червей.
  - N beat 9♠ with 10♠
  - expect: {turn: N, hands: {N: 3♥ A♦}}
