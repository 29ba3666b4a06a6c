format: 2
game: vandtia
title:
  en: Four sevens
  ru: Четыре семёрки
seats: [S, N]
position:
  hands: {S: 7♠ 7♦ Q♣, N: 7♥ 3♣ 9♠}
  pile: 4♦ 7♣
steps:
  - S play 7♠ 7♦
  - move: N play 7♥
    note:
      en: One card completes the four, and North gets to shed the three.
      ru: Одна карта довершает четвёрку равных, и Север может сбросить тройку.
  - expect: {turn: N, table: ''}
  - N play 3♣
