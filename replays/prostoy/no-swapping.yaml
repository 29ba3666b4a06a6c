format: 2
game: prostoy
title:
  en: The ace stays where it is
  ru: Туз остаётся под колодой
options: {trump_card: turned}
seats: [S, N]
position:
  hands:
    S: 6♥ 8♣ 8♦ J♠ Q♣
    N: 9♣ 10♦ Q♠ 7♦ 9♥
  stock: 7♠ 10♣ J♦ K♠ A♥
steps:
  - expect: {turn: S, trump: ♥}
  - refuse: S swap 6♥
    rule: common.word
    note:
      en: At this table the ace goes to whoever draws the last card.
      ru: За этим столом туз достанется тому, кто вытянет последнюю карту.
  - S lead 8♣ 8♦ J♠
