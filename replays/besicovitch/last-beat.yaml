format: 2
game: besicovitch
title:
  en: Winning with a beat
  ru: Побил и выиграл
seats: [N, S]
position:
  trumps: {N: ♥, S: ♣}
  hands: {N: A♦ 6♠, S: 7♣}
steps:
  - N lead A♦
  - S beat 7♣
  - expect: {over: true, winner: S, loser: N, table: A♦ 7♣}
