format: 2
game: navalka
title:
  en: The whole pile
  ru: Вся куча
options: {take: all}
seats:
- W
- N
- E
position:
  trump: ♥
  pile: 6♣ 9♣ 7♦ J♦
  hands:
    W: 8♣ K♣
    N: 9♦ 10♠
    E: Q♣ 7♠
steps:
- expect: {legal: [take]}
- move: W take
  note:
    en: West cannot beat the jack, and gets the three cards under it too.
    ru: Валета Западу не побить, а с ним достаются и три карты под ним.
- expect:
    table: ''
    turn: N
    hands:
      W: 8♣ K♣ 6♣ 9♣ 7♦ J♦
- N lead 9♦
