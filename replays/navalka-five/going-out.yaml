format: 1
game: navalka-five
title:
  en: Out on a beat
  ru: Побил и вышел
seats:
- W
- N
- E
position:
  trump: ♥
  hands:
    W: 7♣ 6♦
    N: 10♣
    E: Q♣ 8♠
steps:
- W lead 7♣
- move: N beat 10♣
  note:
    en: North has nothing to add, so East must beat the ten itself.
    ru: Навалить Северу нечего, и Востоку придётся бить саму десятку.
- expect:
    out:
    - N
    turn: E
- E beat Q♣
- E add 8♠
- expect:
    over: true
    winner: N
    loser: W
