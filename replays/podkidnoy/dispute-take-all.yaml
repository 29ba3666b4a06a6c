format: 2
game: podkidnoy
title:
  en: The beaten eight comes along too
  ru: Побитую восьмёрку тоже придётся взять
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 8♣ 8♠ K♥
    N: 10♣ 6♠ 7♥
steps:
  - S lead 8♣ 8♠
  - N beat 8♣ with 10♣
  - move: N take
    note:
      en: One unbeaten card undoes the whole defence.
      ru: Одна непобитая карта — и забирать приходится всё.
  - expect: {discard: '', hands: {N: 6♠ 7♥ 8♣ 8♠ 10♣}}
