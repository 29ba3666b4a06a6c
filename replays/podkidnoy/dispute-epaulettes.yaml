format: 2
game: podkidnoy
title:
  en: A pair of nines on the shoulders
  ru: Две девятки на плечи
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 9♣ 9♠
    N: 7♣ 8♥ K♥
steps:
  - S lead 9♣ 9♠
  - N take
  - expect: {over: true, loser: N, epaulettes: 9}
