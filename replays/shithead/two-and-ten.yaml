format: 2
game: shithead
title:
  en: A two and a ten
  ru: Двойка и десятка
seats: [S, N]
position:
  hands: {S: 2♠ 5♦ J♣, N: 3♥ 10♦ 4♣}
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
      en: Now even a three will do.
      ru: Теперь пройдёт даже тройка.
  - move: N play 10♦
    note:
      en: The ten clears the table, and North plays again.
      ru: Десятка очищает стол, и Север ходит ещё раз.
  - expect: {turn: N, table: "", discard: K♣ A♥ 2♠ 10♦}
  - N play 3♥
