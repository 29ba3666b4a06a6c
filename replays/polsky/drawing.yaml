format: 2
game: polsky
title:
  en: Luck of the ring
  ru: Как повезёт
seats:
- S
- N
position:
  trump: ♥
  opening: true
  pile: 9♥
  stock: 8♣ J♣ K♦ 7♠ 6♠ 10♠
  hands:
    S: ''
    N: ''
steps:
- move: S draw
  note:
    en: The first card need not beat the trump.
    ru: Первой картой бить козыря не нужно.
- refuse: N take
  rule: polsky.answer
- N draw
- move: N draw
  note:
    en: After beating, North must lay a card. With no hand, it has to come from the ring.
    ru: Побив, Север должен пойти под соседа, а на руках пусто, так что остаётся тянуть.
- S draw
- expect:
    turn: S
    hands:
      S: K♦ 7♠
    legal:
    - add K♦
    - add 7♠
    - draw
- move: S add 7♠
  note:
    en: South still lays a card, so one of the two can go straight back.
    ru: Под соседа Юг всё равно ходит, так что одну из двух карт можно тут же сбыть.
