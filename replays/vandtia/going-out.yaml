format: 2
game: vandtia
title:
  en: One nine after another
  ru: Девятка за девяткой
seats: [W, N, E]
position:
  hands: {N: 9♠ 4♣, E: 9♣}
  up: {W: 9♦}
  down: {W: 9♥}
  pile: 5♠
steps:
  - expect: {legal: [play 9♦, take]}
  - move: W play 9♦
    note:
      en: Another nine turns up, but it has to wait a turn.
      ru: Открылась ещё одна девятка, но ей придётся ждать следующего хода.
  - expect: {turn: N, up: {W: 9♥}, out: []}
  - N play 9♠
  - E play 9♣
  - expect: {out: [E], turn: W}
  - W play 9♥
  - expect: {winner: E, loser: N, table: ''}
