format: 2
game: mudak
title:
  en: A two and a ten
  ru: Двойка и десятка
seats: [S, N]
position:
  up: {S: 2♠ 5♦ J♣, N: 3♥ 10♦ 4♣}
  down: {S: 6♥, N: Q♦}
  pile: K♣ A♥
steps:
  - move: S play 2♠
    note:
      en: Even an ace is no obstacle to a two.
      ru: Двойке и туз не помеха.
  - try:
      - N play 3♥
      - expect: {table: K♣ A♥ 2♠ 3♥}
    note:
      en: Now even a three is a higher card.
      ru: Теперь даже тройка — старшая карта.
  - expect: {legal: [play 3♥, play 4♣, play 10♦]}
  - move: N play 10♦
    note:
      en: The ten stays on the table, and North gets no second move.
      ru: Десятка остаётся на столе, и второго хода Север не получает.
  - expect: {turn: S, table: 10♦, discard: K♣ A♥ 2♠, legal: [play J♣]}
  - S play J♣
