format: 2
game: podkidnoy
title:
  en: Not out yet
  ru: Ещё не вышел
seats: [S, N]
position:
  stock: 7♦
  hands:
    S: 8♣
    N: Q♣ 10♠
steps:
  - S lead 8♣
  - N beat Q♣
  - expect: {over: false, turn: N, hands: {S: 7♦, N: 10♠}}
    note:
      en: One card was left in the stock. South must draw it and play on.
      ru: >-
        В колоде оставалась карта: Юг обязан её взять и играть дальше.
