format: 2
game: fofany
title:
  en: No fofan this time
  ru: На этот раз без фофана
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 9♦
    N: J♦ 7♣
    E: 8♣
steps:
  - W lead 9♦
  - N beat J♦
  - move: N lead 7♣
    note:
      en: North has no cards left, but East still gets to beat the seven.
      ru: У Севера карт больше нет, но Восток ещё может отбиться.
  - E beat 8♣
  - expect: {over: true, winner: null, loser: null}
