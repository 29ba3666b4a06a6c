format: 2
game: prostoy
title:
  en: The first bout
  ru: Первый кон
seats: [S, N]
deck: >-
  6♦ 10♦ 9♠ Q♣ K♥ 7♥ J♣ 8♠ A♦ J♥ 7♠ 9♥ Q♦ 6♠ 10♠ J♠ Q♠ K♠
  A♠ 6♣ 7♣ 8♣ 9♣ 10♣ K♣ A♣ 7♦ 8♦ 9♦ J♦ K♦ 6♥ 8♥ 10♥ Q♥ A♥
steps:
  - expect: {turn: S, trump: ♠, stock: 26, hands: {S: 6♦ 9♠ K♥ J♣ A♦, N: 10♦ Q♣ 7♥ 8♠ J♥}}
  - move: S lead 6♦
    note:
      en: North dealt, so South leads. With no pair, South may lead only one card.
      ru: Сдавал Север, значит, ходит Юг. Пары у него нет, и пойти можно только одной картой.
  - N beat 10♦
  - expect: {turn: N, stock: 24, hands: {S: 9♥ 9♠ K♥ J♣ A♦, N: Q♦ Q♣ 7♥ 8♠ J♥}}
