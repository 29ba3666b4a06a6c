format: 2
game: podkidnoy
title:
  en: One six is too few
  ru: Одной шестёрки мало
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 6♠
    N: 9♦ K♦
steps:
  - S lead 6♠
  - move: N take
    note:
      en: North is the fool, but one card makes no epaulettes.
      ru: Север остался в дураках, но без погон — одной карты для них мало.
  - expect: {over: true, loser: N, epaulettes: null}
