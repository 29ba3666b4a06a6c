format: 2
game: panjpar
title:
  en: "The last cards of the stock"
  ru: "Последние карты колоды"
seats: [S, N]
position:
  hands: {S: 6♣ 6♥ A♠ 9♥ 9♠, N: 8♣ 10♥ 2♠ 4♣ 3♥}
  stock: J♣ 5♠ K♥ 7♦
steps:
  - S lead 6♣ 6♥ A♠
  - N beat 6♣ with 8♣
  - N beat 6♥ with 10♥
  - move: N take
    note:
      en: "North takes only the ace. South draws first, and North gets just the turned trump."
      ru: "Север берёт только туза. Первым добирает Юг, а Северу остаётся открытый козырь."
  - expect: {turn: S, stock: 0, discard: 6♣ 8♣ 6♥ 10♥, hands: {S: 9♥ 9♠ J♣ 5♠ K♥, N: 2♠ 4♣ 3♥ A♠ 7♦}}
