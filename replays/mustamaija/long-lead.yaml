format: 2
game: mustamaija
title:
  en: "Six cards against five"
  ru: "Шесть карт против пяти"
seats: [S, N]
position:
  hands: {S: 2♣ 4♣ 5♣ 8♣ 9♣ K♣ 3♥, N: 3♣ 6♣ 10♣ Q♠ 7♥}
  stock: 4♥ 9♥ 6♦
steps:
  - move: S lead 2♣ 4♣ 5♣ 8♣ 9♣ K♣
    note:
      en: "There is still a stock, so South may lead more cards than North holds."
      ru: "Колода ещё есть, и Юг вправе положить больше карт, чем у Севера."
  - expect: {turn: N, stock: 0, hands: {S: 3♥ 4♥ 9♥ 6♦}}
  - N beat 2♣ with 3♣
  - N beat 5♣ with 6♣
  - N beat 9♣ with 10♣
  - N take
  - expect: {turn: S, hands: {N: Q♠ 7♥ 4♣ 8♣ K♣}}
