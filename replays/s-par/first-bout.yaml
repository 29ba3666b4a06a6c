format: 2
game: s-par
title:
  en: The first bout
  ru: Первый кон
seats: [S, N]
deck: >-
  7♣ 9♣ 10♦ K♠ Q♠ 6♦ 8♥ J♥ A♦ 8♠ 9♥ 6♣ J♦ 6♠ 7♠ 9♠ 10♠ J♠
  A♠ 8♣ 10♣ J♣ Q♣ K♣ A♣ 7♦ 8♦ 9♦ Q♦ K♦ 6♥ 7♥ 10♥ Q♥ K♥ A♥
steps:
  - expect: {turn: S, trump: ♥, stock: 26, hands: {S: 7♣ 10♦ Q♠ 8♥ A♦, N: 9♣ K♠ 6♦ J♥ 8♠}}
  - move: S lead 7♣
    note:
      en: North dealt, so South leads. With no pair, South may lead only one card, and picks the lowest.
      ru: >-
        Сдавал Север, поэтому ходит Юг. Пар у него нет, так что пойти можно только одной картой. Он выбирает
        младшую.
  - N beat 9♣
  - expect: {turn: N, stock: 24, hands: {S: 6♣ 10♦ Q♠ 8♥ A♦, N: J♦ K♠ 6♦ J♥ 8♠}}
