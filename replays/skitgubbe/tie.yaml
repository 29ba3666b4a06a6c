format: 2
game: skitgubbe
title:
  en: Eight against eight
  ru: Восьмёрка на восьмёрку
seats: [S, N]
position:
  hands:
    S: 8♣ 4♦ J♠
    N: 8♥ 2♠ 6♦
  stock: 3♣ 9♥ 5♠ K♣ 7♦ 10♠
steps:
  - S play 8♣
  - N play 8♥
  - expect: {turn: S, table: 8♣ 8♥}
  - S play J♠
  - move: N play 2♠
    note:
      en: The jack wins both tricks at once.
      ru: Валет забирает обе взятки сразу.
  - expect: {turn: S, table: '', won: {S: 8♣ 8♥ J♠ 2♠, N: ''}}
