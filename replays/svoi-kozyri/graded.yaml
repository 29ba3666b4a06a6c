format: 1
game: svoi-kozyri
title:
  en: The top card sets the price
  ru: Цену назначает верхняя карта
seats:
- W
- N
- E
position:
  trumps:
    W: ♠
    N: ♥
    E: ♦
  pile: 6♣ 7♣ A♦ 8♣ 9♣ 6♦ 7♦ K♥ 8♠ 10♣ J♣
  hands:
    W: 8♦
    N: 7♥
    E: 9♦
steps:
- move: W take
  note:
    en: 'A club is not West''s trump: three cards.'
    ru: 'Трефы для Запада не козыри: три карты.'
- expect:
    turn: N
    hands:
      W: 8♦ 8♠ 10♣ J♣
- move: N take
  note:
    en: 'Hearts are North''s own suit: five.'
    ru: 'Черви — масть Севера: пять карт.'
- expect:
    table: 6♣ 7♣ A♦
- move: E take
  note:
    en: East's own ace cannot be beaten, and costs the whole pile, however large.
    ru: Своего туза Востоку не побить, и стоит он всей кучи, как бы велика она ни была.
- expect:
    table: ''
    turn: W
