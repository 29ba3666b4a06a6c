format: 2
game: mudak
title:
  en: Filling the face-down row
  ru: Закрытых снова шесть
seats: [S, N]
position:
  up: {S: 4♠ 6♦ 7♣, N: 3♥ 9♠ K♦}
  down: {S: 8♦ 5♥ A♣, N: 4♦}
  pile: 5♣ J♦ Q♥
steps:
  - move: S flip 2
    note:
      en: The five of clubs takes the empty place. The other three cards go at the end of the row.
      ru: Пятёрка треф занимает пустое место, а остальные три карты ложатся в конец ряда.
  - expect: {reserve: {S: ""}, down: {S: 8♦ 5♣ A♣ J♦ Q♥ 5♥}}
  - N play 9♠
  - try:
      - S flip 3
      - expect: {table: 9♠ A♣}
  - S flip 5
  - expect: {table: 9♠ Q♥}
