format: 2
game: fofany
title:
  en: Throwing in after a take
  ru: Карты вдогонку
options: {play: podkidnoy}
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 10♣ K♦
    N: 6♦ 8♥
    E: 10♦ 10♥ A♣
steps:
  - W lead 10♣
  - N take
  - refuse: E add 10♦ 10♥
    rule: durak.limit
    note:
      en: North holds two cards, and one ten is on the table already. There is room for only one more.
      ru: У Севера две карты, а одна десятка уже на столе. Докинуть можно ещё только одну.
  - E add 10♦
  - expect: {turn: E, hands: {N: 6♦ 8♥ 10♣ 10♦}}
