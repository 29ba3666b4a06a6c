format: 2
game: mustamaija
title:
  en: "The leader draws first"
  ru: "Ходящий добирает сразу"
seats: [W, N, E]
position:
  hands: {W: 3♥ 5♥ J♥ 9♣ 2♠, N: 4♥ 8♥ 6♠ 7♠ 10♠, E: Q♠ 2♣ 6♣ K♥ A♠}
  stock: A♥ 4♣ 8♠ K♠ 3♦ 9♦
steps:
  - move: W lead 3♥ 5♥ J♥
    note:
      en: "West draws three at once, but may not add the new heart."
      ru: "Запад сразу добирает три карты, но подкинуть пришедшего туза червей нельзя."
  - expect: {stock: 3, hands: {W: 9♣ 2♠ A♥ 4♣ 8♠}}
  - N beat 3♥ with 4♥
  - N beat 5♥ with 8♥
  - expect: {stock: 3}
  - move: N take
    note:
      en: "Only the jack is taken. That makes four cards, so North draws one, and East leads."
      ru: "Север берёт только валета. Карт у него четыре, он добирает одну, а ходит Восток."
  - expect: {turn: E, stock: 2, discard: 3♥ 4♥ 5♥ 8♥, hands: {N: 6♠ 7♠ 10♠ J♥ K♠}}
