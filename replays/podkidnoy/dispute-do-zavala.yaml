format: 2
game: podkidnoy
title:
  en: Four sevens to a hand of two
  ru: Четыре семёрки тому, у кого две карты
options: {after_take: unlimited}
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 7♣ 7♠ 7♥ 7♦ K♠
    N: 6♠ 8♥
steps:
  - S lead 7♣
  - N take
  - move: S add 7♠ 7♥ 7♦
    note:
      en: Without the agreement, only one of these could go.
      ru: Без уговора прошла бы только одна из трёх.
  - expect: {hands: {N: 6♠ 8♥ 7♣ 7♠ 7♥ 7♦}}
