format: 2
game: podkidnoy
title:
  en: Nobody is the fool
  ru: Дурака нет
seats: [S, N]
position:
  trump: ♣
  hands:
    S: K♦
    N: 6♣
steps:
  - move: S lead K♦
    note:
      en: South's hand is empty, but North still gets to answer.
      ru: У Юга карт больше нет, но Север ещё отвечает.
  - N beat 6♣
  - expect: {over: true, winner: null, loser: null, out: [S, N]}
