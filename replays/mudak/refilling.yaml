format: 2
game: mudak
title:
  en: Reserve first
  ru: Сначала запас
seats: [S, N]
position:
  up: {S: 8♠ 8♦ K♣, N: 3♥ 9♠ Q♦}
  down: {S: 3♠ 4♠ 5♠ 6♠ 7♠ 9♦, N: 4♥ 5♥ 6♥ 7♥ J♥ K♥}
  reserve: {S: 4♣}
  stock: A♦ 6♣ J♣
  pile: 8♥
steps:
  - move: S play 8♠ 8♦
    note:
      en: Two places to fill, and only one card in reserve, so the stock supplies the other.
      ru: Пустых мест два, а в запасе одна карта, поэтому вторую даёт колода.
  - expect: {up: {S: 4♣ K♣ A♦}, reserve: {S: ""}, stock: 2}
  - move: N play 9♠
    note:
      en: North has no reserve and goes straight to the stock.
      ru: У Севера запаса нет, и карта берётся сразу из колоды.
  - expect: {up: {N: 3♥ 6♣ Q♦}, stock: 1}
