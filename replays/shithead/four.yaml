format: 2
game: shithead
title:
  en: The fourth nine
  ru: Четвёртая девятка
seats: [S, N]
position:
  hands: {S: 9♠ 9♣ 4♦, N: 9♥ 3♠ K♣}
  down: {S: 6♥, N: Q♦}
  pile: 5♣ 9♦
steps:
  - move: S play 9♠ 9♣
    note:
      en: Two cards go at once, but three nines on top are an invitation.
      ru: Две карты уходят разом, но три девятки сверху — подарок соседу.
  - move: N play 9♥
    note:
      en: It does not matter who laid the first three.
      ru: Кто положил первые три, неважно.
  - expect: {turn: N, table: "", discard: 5♣ 9♦ 9♠ 9♣ 9♥}
  - move: N play 3♠
    note:
      en: A fresh pile is the best place for the worst card.
      ru: Новая стопка — лучший случай избавиться от худшей карты.
