format: 2
game: durak
title:
  en: The last three cards
  ru: Три последние карты
seats: [S, N]
position:
  stock: A♣ K♦ 10♥
  hands:
    S: 6♠ 6♦ 9♣ J♣ Q♦ A♠
    N: 8♠ 7♦ 10♣ J♦ K♠ 7♥
steps:
  - S lead 6♠ 6♦
  - N beat 6♠ with 8♠
  - N beat 7♦
  - expect: {stock: 0, hands: {S: 9♣ J♣ Q♦ A♠ A♣ K♦, N: 10♣ J♦ K♠ 7♥ 10♥}}
    note:
      en: >-
        South fills up before North draws at all. North is left a card short, but that last card is the turned
        trump.
      ru: >-
        Сначала Юг добирает всё, что ему положено. Северу одной карты не хватает, зато достаётся открытый
        козырь.
