format: 2
game: podkidnoy
title:
  en: North takes, East leads
  ru: Север берёт, ходит Восток
seats: [W, N, E]
position:
  trump: ♦
  hands:
    W: Q♣ 9♠
    N: 6♣ 7♥
    E: 8♠ K♥
steps:
  - W lead Q♣
  - N take
  - refuse: N lead 6♣
    rule: common.turn
  - E lead 8♠
  - expect: {turn: W}
