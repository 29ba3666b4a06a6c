format: 2
game: mudak
title:
  en: Six players
  ru: Вшестером
seats: [I, II, III, IV, V, VI]
position:
  opening: true
  up: {I: 5♠ 9♦, II: RJ 4♥, III: 6♠, IV: 7♦, V: J♣, VI: Q♥}
steps:
  - expect: {legal: [play 5♠, play 9♦]}
    note:
      en: Six players need both jokers, and leave no stock to exchange with.
      ru: Вшестером нужны оба джокера, а колоды не остаётся, так что меняться не с чем.
  - I play 5♠
  - II play RJ
  - I play 9♦
  - expect: {turn: VI, out: [I]}
