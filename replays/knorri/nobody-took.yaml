format: 2
game: knorri
title:
  en: When nobody has taken
  ru: Если никто не брал
seats: [W, N, S]
position:
  hands:
    W: 7♥
    N: 8♠
  table: K♣
  stock: 2♣
steps:
  - move: W draw
    note:
      en: Nobody has taken since this example began, so the table goes to the dealer, South.
      ru: С начала примера никто не брал, и стол достаётся сдающему, Югу.
  - expect: {turn: S, out: [], hands: {S: 2♣ K♣}}
