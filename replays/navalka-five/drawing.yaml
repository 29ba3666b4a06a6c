format: 2
game: navalka-five
title:
  en: Add, then draw
  ru: Навалил и добрал
seats:
- S
- N
position:
  trump: ♥
  pile: 8♣
  stock: A♥ 7♠ 9♠ 6♠ 10♠ J♠ Q♠
  hands:
    S: 10♣ 6♦ 7♦ 8♦ 9♦
    N: J♦
steps:
- S beat 10♣
- refuse: S add A♥
  rule: common.held
  note:
    en: The ace is still in the stock.
    ru: Туз пока в колоде.
- S add 6♦
- expect:
    stock: 5
    hands:
      S: 7♦ 8♦ 9♦ A♥ 7♠
- move: N beat J♦
  note:
    en: North has no cards left, but is not out while there is a stock to draw from.
    ru: Карты у Севера кончились, но, пока есть колода, из игры он не выходит.
- expect:
    stock: 0
    out: []
    turn: S
