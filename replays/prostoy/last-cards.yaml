format: 1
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
      en: South has nothing left, but North still has the right to answer.
      ru: У Юга карт не осталось, но за Севером ещё ответ.
  - N beat 6♦
  - expect: {over: true, winner: null, loser: null}
