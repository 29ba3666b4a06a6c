format: 2
game: redudu
title:
  en: Beaten off, and still the redudak
  ru: Отбился — и всё равно редудак
options: {draws: false}
seats: [S, N]
position:
  trump: ♠
  trumps: {S: ♦, N: ♥}
  hands:
    S: A♦
    N: 2♥
steps:
  - S lead A♦
  - move: N beat 2♥
    note:
      en: Neither has a card left, but South ran out first.
      ru: Карт нет ни у кого, но у Юга они кончились раньше.
  - expect: {winner: S, loser: N}
