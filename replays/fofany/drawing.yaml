format: 2
game: fofany
title:
  en: The stock runs out
  ru: Колода кончается
seats: [W, N, E]
position:
  stock: 8♦ Q♣ 6♠
  hands:
    W: 7♣ 7♦ 9♥ J♥ K♣ A♥
    N: 10♣ 10♦ 6♥ 8♥ Q♦ K♠
    E: 6♦ 8♣ 9♣ J♦ Q♥ A♠
steps:
  - W lead 7♣ 7♦
  - N beat 7♣ with 10♣
  - N beat 7♦ with 10♦
  - expect: {stock: 0, hands: {N: 6♥ 8♥ Q♦ K♠ 6♠}}
    note:
      en: West draws two. North gets only the turned trump, and plays on with five cards.
      ru: Запад добирает две карты. Северу достаётся только открытый козырь, и дальше он играет с пятью.
