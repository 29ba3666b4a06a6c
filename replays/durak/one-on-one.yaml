format: 2
game: durak
title:
  en: One against one
  ru: Один на один
seats: [W, N, E]
position:
  trump: ♥
  hands:
    W: 7♠ K♣
    N: 10♠ 9♦ 9♣
    E: 7♣ 6♠ Q♣
steps:
  - W lead 7♠
  - move: N beat 10♠
    note:
      en: East has a seven, but it is not East's attack.
      ru: У Востока есть семёрка, но ходил не он.
  - expect: {turn: N, discard: 7♠ 10♠}
  - N lead 9♦
  - move: E take
    note:
      en: North's second nine comes too late, since nothing is added after a take.
      ru: Вторая девятка остаётся у Севера — вдогонку не подкидывают.
  - expect: {turn: W, hands: {N: 9♣, E: 7♣ 6♠ Q♣ 9♦}}
