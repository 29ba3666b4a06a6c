format: 2
game: mustamaija
title:
  en: "An ending without the queen"
  ru: "Концовка без дамы"
seats: [S, N]
position:
  trump: ♣
  hands: {S: 4♦, N: 6♦}
steps:
  - S lead 4♦
  - move: N beat 6♦
    note:
      en: "This cannot happen in a real deal, where one of them would hold the queen."
      ru: "В настоящей партии так не бывает: у кого-то из двоих была бы дама."
  - expect: {over: true, loser: null}
