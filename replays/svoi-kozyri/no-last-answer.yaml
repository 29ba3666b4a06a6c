format: 2
game: svoi-kozyri
title:
  en: Too late for the king
  ru: Король не успел
options: {last_answer: false}
seats: [S, N]
position:
  trumps: {S: ♠, N: ♥}
  hands:
    S: 9♦
    N: K♦
steps:
  - move: S lead 9♦
    note:
      en: The king would beat the nine, but at this table North gets no answer.
      ru: Король побил бы девятку, но за этим столом ответить Северу не дают.
  - expect: {over: true, winner: S, loser: N}
