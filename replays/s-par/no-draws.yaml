format: 2
game: s-par
title:
  en: Beaten off, and still the fool
  ru: Отбился — и всё равно дурак
options: {draws: false}
seats: [S, N]
position:
  trump: ♣
  hands:
    S: J♦ J♠
    N: K♦ 7♣
steps:
  - S lead J♦ J♠
  - N beat J♦ with K♦
  - move: N beat 7♣
    note:
      en: Neither has a card left, but South ran out first.
      ru: Карт нет ни у кого, но у Юга они кончились раньше.
  - expect: {winner: S, loser: N}
