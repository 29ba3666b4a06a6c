format: 2
game: podkidnoy
title:
  en: Neighbours only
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
      en: South sits across the table, and may not throw in the other seven.
      ru: Юг сидит напротив, и свою семёрку ему подкинуть нельзя.
