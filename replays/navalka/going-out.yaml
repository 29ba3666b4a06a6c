format: 2
game: navalka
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
    en: The ten stays on top, so it is the card that East has to beat.
    ru: Десятка остаётся сверху, и бить её теперь Востоку.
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
