format: 1
game: perevodnoy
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
      en: South's hand is empty, but the bout is not over.
      ru: У Юга карт больше нет, но заход не окончен.
  - N beat 6♣
  - expect: {over: true, winner: null, loser: null, out: [S, N]}
