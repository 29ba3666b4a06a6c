format: 2
game: stortok
title:
  en: "The whole pack dealt"
  ru: "Раздают всю колоду"
options: {book: 1858}
seats: [W, N, E]
deck: >-
  2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 8♣ 9♣ 10♣ 2♠ 2♥ 3♠ 3♦ 3♥ 4♠ 4♦ 4♥ 5♠
  5♦ 5♥ 6♠ 6♦ 6♥ 7♠ 7♦ 7♥ 8♠ 8♦ 8♥ 9♠ 9♦ 9♥ 10♠ 10♦ 10♥ J♠
  J♣ J♦ J♥ Q♠ Q♣ Q♦ Q♥ K♠ K♣ K♦ K♥ A♠ A♦ A♥ A♣ 2♦
steps:
  - expect: {turn: E, trump: ♦, hands: {W: 2♣ 3♣ 4♣ 2♠ 3♦ 4♦ 5♦ 6♦ 7♦ 8♦ 9♦ 10♦ J♣ Q♠ Q♥ K♦ A♦ 2♦, N: 5♣ 6♣ 7♣ 2♥ 3♥ 4♥ 5♥ 6♥ 7♥ 8♥ 9♥ 10♥ J♦ Q♣ K♠ K♥ A♥}}
  - move: E lead 8♣
    note:
      en: "The last card fell to West, but it is the dealer, East, who leads."
      ru: "Последняя карта досталась Западу, но ходит сдающий, Восток."
  - W beat J♣
  - N beat Q♣
  - move: E beat A♣
    note:
      en: "There are no rounds: the dealer has to beat like anyone else."
      ru: "Кругов нет: сдающий бьёт, как и все."
  - expect: {turn: W, table: 8♣ J♣ Q♣ A♣}
