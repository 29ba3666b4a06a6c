format: 2
game: kryt-navalivat
title:
  en: The last answer
  ru: Последний ответ
seats: [S, N]
position:
  trump: ♠
  pile: 7♦
  hands: {S: 10♦ Q♥, N: 8♠}
steps:
  - S beat 10♦
  - S add Q♥
  - expect: {over: false, out: [S], legal: [beat 8♠, take]}
  - try:
      - N take
      - expect: {over: true, winner: S, loser: N}
  - N beat 8♠
  - expect: {over: true, winner: null, loser: null}
