format: 2
game: forced-throw-in
title:
  en: All three run out
  ru: Без карт все трое
seats: [W, N, S]
position:
  trump: ♥
  hands:
    W: J♠
    N: Q♠ 7♥
    S: J♦
steps:
  - W lead J♠
  - S add J♦
  - N beat J♠ with Q♠
  - move: N beat 7♥
    note:
      en: North had just enough cards for both jacks, and nobody is left to be the fool.
      ru: Северу хватило карт ровно на двух валетов, и в дураках оставаться некому.
  - expect: {over: true, winner: null, loser: null}
