format: 2
game: polsky
title:
  en: Taking three
  ru: Три карты сверху
seats:
- S
- N
position:
  trump: ♥
  pile: 9♥ 7♣ 8♦ 10♦ A♠
  hands:
    S: K♠ 6♦
    N: 9♣ 7♦ 8♠
steps:
- refuse: S beat K♠
  rule: common.beat
- S take
- expect:
    table: 9♥ 7♣
    turn: N
- move: N beat 9♣
  note:
    en: The seven was under the three cards that South took. Now it has to be beaten.
    ru: Из-под трёх взятых карт открылась семёрка, и бить теперь нужно её.
- N add 7♦
