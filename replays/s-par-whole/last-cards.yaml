format: 2
game: s-par-whole
title:
  en: Three against three
  ru: Три на три
seats: [S, N]
position:
  trump: ♠
  hands:
    S: 10♦ 10♥ 6♣
    N: Q♦ 7♠ 8♣
steps:
  - try:
      - S lead 10♥
      - N beat 7♠
      - N lead 8♣
      - S take
      - N lead Q♦
      - S take
      - expect: {winner: N, loser: S}
    note:
      en: Leading this ten alone would give North the lead, and with it the game.
      ru: Пойди Юг этой десяткой отдельно, Север перехватил бы ход, а с ним и партию.
  - S lead 10♦ 10♥ 6♣
  - N beat 10♦ with Q♦
  - N beat 10♥ with 7♠
  - move: N beat 8♣
    note:
      en: Nobody is left with cards, so nobody is the fool.
      ru: С картами не остался никто — нет и дурака.
  - expect: {over: true, winner: null, loser: null}
