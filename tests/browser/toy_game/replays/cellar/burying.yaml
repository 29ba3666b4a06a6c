format: 2
game: cellar
title: {en: South buries a six, ru: Юг прячет шестёрку}
seats: [S, N]
position:
  trump: ♦
  hands: {S: 6♣ K♠ A♠, N: 8♣ 9♥}
  cellar: {N: 7♥}
  widow: J♣ Q♣ K♣
steps:
  - S bury 6♣
  - expect: {cellar: {S: 6♣, N: 7♥}}
  - {refuse: S bury K♠, rule: cellar.bury}
  - S lead K♠
  - N take
  - S lead A♠
  - expect: {loser: N}
