format: 2
game: polsky
title:
  en: Winning without a move
  ru: Победа без хода
seats:
- W
- N
- E
position:
  trump: ♥
  pile: 7♣
  stock: 6♦
  hands:
    W: 9♣ 8♠
    N: ''
    E: ''
steps:
- try:
  - W beat 9♣
  - W add 8♠
  - expect:
      over: false
  note:
    en: 'Three empty hands, and no winner: a card is still in the ring.'
    ru: 'Все трое без карт, а победителя нет: в круге осталась карта.'
- move: W draw
  note:
    en: 'A blunder: it empties the ring, and North''s is the first empty hand after West.'
    ru: 'Промах: круг разобран, а первым после Запада без карт сидит Север.'
- expect:
    winner: N
    loser: null
    out:
    - N
