format: 2
game: knorri
title:
  en: Two cards, one play
  ru: Две карты — один ход
seats: [W, N, S]
position:
  opening: true
  hands:
    W: 2♣ 3♣ 9♥
    N: 6♣ 7♠
    S: 10♣ K♦
steps:
  - W lead 2♣ 3♣
  - move: N beat 6♣
    note:
      en: Three cards lie there, but they are only two plays.
      ru: Карт в стопке три, а ходов только два.
  - expect: {turn: S, table: 2♣ 3♣ 6♣}
  - S beat 10♣
  - expect: {turn: S, table: '', discard: 2♣ 3♣ 6♣ 10♣}
