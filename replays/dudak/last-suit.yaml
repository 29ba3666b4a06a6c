format: 2
game: dudak
title:
  en: The suit that nobody wanted
  ru: Масть, которую никто не взял
seats: [S, W, N, E]
position:
  trumps: {N: ♠, E: ♦}
  hands: {S: 9♥ Q♥ 8♣, W: 7♠ K♦, N: 10♠ J♣, E: 7♦ A♣}
steps:
  - expect: {trumps: {S: null, W: null}}
  - move: S declare ♥
    note:
      en: That leaves clubs for West, who has none.
      ru: Западу остаются трефы, которых у него нет.
  - expect: {turn: S, trumps: {S: ♥, W: ♣, N: ♠, E: ♦}, legal: [lead 9♥, lead Q♥, lead 8♣]}
  - S lead 8♣
  - expect: {legal: [take]}
  - W take
