format: 2
game: podkidnoy
title:
  en: Beaten off, and still the fool
  ru: Отбился — и всё равно дурак
seats: [S, N]
options: {draws: false}
position:
  trump: ♥
  hands:
    S: 9♣
    N: Q♣
steps:
  - S lead 9♣
  - move: N beat Q♣
    note:
      en: Neither has a card left, but South ran out first.
      ru: Карт нет ни у кого, но у Юга они кончились раньше.
  - expect: {winner: S, loser: N, out: [S]}
