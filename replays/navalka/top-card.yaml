format: 2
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
- expect: {legal: [take, take all]}
- try:
  - W take all
  - expect:
      table: ''
      turn: N
  note:
    en: West may take the whole pile instead, which pays when it is full of trumps.
    ru: 'Можно взять и всю кучу: это выгодно, когда в куче много козырей.'
- W take
- expect:
    table: 6♣ 9♣ 7♦
    turn: N
- move: N beat 9♦
  note:
    en: The seven was beaten once, but is on top again.
    ru: Семёрку уже били, но она снова сверху.
