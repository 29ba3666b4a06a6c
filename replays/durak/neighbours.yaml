format: 1
game: durak
title:
  en: Only the neighbours
  ru: Только соседи
seats: [W, N, E, S]
options:
  throwers: neighbours
position:
  trump: ♥
  hands:
    W: 7♠ K♦
    N: 10♠ Q♣ 6♦ A♣
    E: 7♣ 9♥
    S: 7♦ 8♠
steps:
  - W lead 7♠
  - N beat 10♠
  - move: E add 7♣
    note:
      en: East sits next to the defender, and so may join in.
      ru: Восток сидит рядом с отбивающимся, а значит, вправе подкинуть.
  - N beat Q♣
  - expect: {turn: N, hands: {S: 7♦ 8♠}}
    note:
      en: South, across the table, is never asked.
      ru: Юга, сидящего напротив, даже не спрашивают.
