format: 2
game: prostoy
title:
  en: The last card is beaten
  ru: Последняя карта побита
seats: [S, N]
position:
  trump: ♦
  hands:
    S: A♣
    N: 6♦
steps:
  - S lead A♣
  - expect: {over: false, turn: N}
    note:
      en: South has no cards left, but North still gets to beat the ace.
      ru: У Юга карт не осталось, но Север ещё может отбиться.
  - N beat 6♦
  - expect: {over: true, winner: null, loser: null}
