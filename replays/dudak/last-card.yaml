format: 2
game: dudak
title:
  en: Out, and the pile with you
  ru: Вышел и унёс кучу
seats: [S, W, N, E]
position:
  trumps: {S: ♠, N: ♥, E: ♦}
  pile: 7♦ 9♦ Q♥
  hands: {S: 8♠, W: 10♥, N: K♥ 9♣ 7♠, E: J♣}
steps:
  - expect: {trumps: {W: ♣}}
  - S beat 8♠
  - expect: {out: [S], turn: W, discard: 7♦ 9♦ Q♥ 8♠, legal: [lead 10♥]}
  - move: W lead 10♥
    note:
      en: A last card that is led stays on the table.
      ru: Последняя карта, которой пошли, остаётся на столе.
  - expect: {table: 10♥, out: [S, W]}
  - N beat K♥
  - N add 9♣
  - E beat J♣
  - expect: {over: true, winner: S, loser: N, discard: 7♦ 9♦ Q♥ 8♠ 10♥ K♥ 9♣ J♣}
