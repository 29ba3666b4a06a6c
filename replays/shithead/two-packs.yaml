format: 2
game: shithead
title:
  en: With two packs
  ru: В две колоды
options: {packs: 2}
seats: [S, N]
position:
  hands: {S: 9♠ 9♠ 4♦, N: 9♥ 9♥ 9♣}
  down: {S: 6♥, N: Q♦}
  pile: 5♣
steps:
  - expect: {legal: [play 9♠, play 9♠ 9♠, take]}
  - S play 9♠ 9♠
  - move: N play 9♥ 9♥ 9♣
    note:
      en: Five of a rank burn the pile just as four do.
      ru: Пять одинаковых сжигают стопку так же, как четыре.
  - expect: {turn: N, table: "", discard: 5♣ 9♠ 9♠ 9♥ 9♥ 9♣}
