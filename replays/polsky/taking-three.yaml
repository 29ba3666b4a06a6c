format: 1
game: polsky
title:
  en: After the ring
  ru: Круг разобран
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
    en: The take has uncovered an old card, and it has to be beaten again.
    ru: Открылась старая карта, и бить теперь нужно её.
- N add 7♦
