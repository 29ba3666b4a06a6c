format: 2
game: prostoy
title:
  en: A six for an ace
  ru: Шестёрку на туза
seats: [S, N]
position:
  hands:
    S: 6♥ 8♣ 8♦ J♠ Q♣
    N: 9♣ 10♦ Q♠ 7♦ 9♥
  stock: 7♠ 10♣ J♦ K♠ A♥
steps:
  - move: S swap 6♥
    note:
      en: The lowest trump buys the highest, and it is still South's lead.
      ru: Младший козырь меняется на старшего, а ход остаётся за Югом.
  - expect: {turn: S, stock: 5, hands: {S: A♥ 8♣ 8♦ J♠ Q♣}}
  - S lead 8♣ 8♦ J♠
