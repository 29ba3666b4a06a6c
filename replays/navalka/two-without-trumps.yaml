format: 2
game: navalka
title:
  en: Two without a trump
  ru: Двое без козырей
seats: [W, N, E]
position:
  trump: ♥
  opening: true
  hands:
    W: 7♠ 9♣
    N: 8♠ J♦
    E: Q♥ 6♥
steps:
  - move: W pass
    note:
      en: West is willing to play, but North has no trump either, and is asked next.
      ru: Запад согласен играть, но козырей нет и у Севера — теперь слово за ним.
  - expect: {turn: N, legal: [decline, pass]}
  - N pass
  - W lead 7♠
