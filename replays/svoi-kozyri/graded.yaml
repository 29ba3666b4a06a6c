format: 2
game: svoi-kozyri
title:
  en: Three, five or all
  ru: Три, пять или все
options: {take: graded}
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
    en: 'This is East''s own ace of trumps: the whole pile, however large.'
    ru: 'Сверху козырной туз самого Востока: вся куча, сколько бы в ней ни было.'
- expect:
    table: ''
    turn: W
