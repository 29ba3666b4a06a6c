format: 2
game: navalka
title:
  en: No trumps, no game
  ru: Ни одного козыря
seats:
- W
- N
- E
position:
  trump: ♥
  opening: true
  hands:
    W: 7♥ 9♣
    N: 8♠ J♦
    E: Q♥ 6♣
steps:
- expect:
    turn: N
    legal:
    - decline
    - pass
- try:
  - N pass
  - expect:
      turn: W
  note:
    en: West and East hold trumps and have no say, so play would begin.
    ru: У Запада и Востока козыри есть, их не спрашивают, и партия началась бы.
- N decline
- expect:
    over: true
    winner: null
    loser: null
