format: 1
game: navalka
title:
  en: No trumps, no game
  ru: Без козырей можно не играть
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
    en: The others hold trumps and are not asked, so play would begin.
    ru: У остальных козыри есть, их не спрашивают, и игра началась бы.
- N decline
- expect:
    over: true
    winner: null
    loser: null
