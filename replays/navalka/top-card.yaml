format: 1
game: navalka
title:
  en: Only the top card
  ru: Только верхняя карта
options:
  take: top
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
- try:
  - W take all
  - expect:
      table: ''
      turn: N
  note:
    en: The whole pile is still on offer, which pays when it is rich in trumps.
    ru: 'Забрать всё по-прежнему можно: это выгодно, когда в куче много козырей.'
- W take
- expect:
    table: 6♣ 9♣ 7♦
    turn: N
- move: N beat 9♦
  note:
    en: The seven was beaten once, but is on top again.
    ru: Семёрку уже били, но она снова сверху.
