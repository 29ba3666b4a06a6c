format: 2
game: panjpar
title:
  en: "The dealer guesses right"
  ru: "Сдающий угадал"
seats: [S, N]
deck: >-
  4♦ 3♣ 9♠ 3♥ K♥ 7♦ J♣ 2♠ A♦ Q♥ 8♠ 5♥ 6♣ 2♣ 2♦ 2♥ 3♠ 3♦
  4♠ 4♣ 4♥ 5♠ 5♣ 5♦ 6♠ 6♦ 6♥ 7♠ 7♣ 7♥ 8♣ 8♦ 8♥ 9♣ 9♦ 9♥
  10♠ 10♣ 10♦ 10♥ J♠ J♦ J♥ Q♠ Q♣ Q♦ K♠ K♣ K♦ A♠ A♣ A♥
lead: N
steps:
  - expect: {turn: N, trump: ♠, stock: 42, hands: {S: 4♦ 9♠ K♥ J♣ A♦, N: 3♣ 3♥ 7♦ 2♠ Q♥}}
  - refuse: N swap 2♠
    rule: common.word
    note:
      en: "North said “black”, and so leads. But the lowest trump cannot be swapped for the turned eight."
      ru: "Север сказал «чёрный» и ходит первым. Но выменять открытую восьмёрку на младший козырь нельзя."
  - N lead 7♦
  - S beat A♦
  - expect: {turn: S, stock: 40, hands: {S: 4♦ 9♠ K♥ J♣ 6♣, N: 3♣ 3♥ 2♠ Q♥ 5♥}}
