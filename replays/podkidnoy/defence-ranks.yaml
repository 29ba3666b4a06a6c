format: 2
game: podkidnoy
title:
  en: Ten yes, seven no
  ru: Десятку можно, семёрку нет
seats: [S, N]
options:
  add_ranks: defence
position:
  trump: ♥
  hands:
    S: 7♠ 7♦ 10♣ K♠
    N: 10♠ 9♦ Q♣ 6♣
steps:
  - S lead 7♠
  - N beat 10♠
  - refuse: S add 7♦
    rule: durak.add-ranks
    note:
      en: The seven on the table is South's own. The pair had to be led together.
      ru: Семёрку на стол положил сам Юг. Ходить надо было сразу парой.
  - S add 10♣
  - N beat Q♣
  - expect: {turn: N, hands: {S: 7♦ K♠}}
