format: 1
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
    en: Having beaten, North must lay a card, and has only the ring to take it from.
    ru: Побив, Север должен пойти под соседа, а взять карту можно только из круга.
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
    en: Failing does not end the turn, so one card can go straight back.
    ru: Неудача не лишает хода, и одну карту можно тут же сбыть.
