format: 2
game: svoi-kozyri
title:
  en: Saving the ace
  ru: Приберечь туза
seats:
- S
- N
position:
  trumps:
    S: ♠
    N: ♥
  pile: 9♣
  hands:
    S: A♣ 6♦
    N: 7♦ 8♦
steps:
- move: S take
  note:
    en: The pile is one card now. The ace may save South from a far bigger one later.
    ru: Сейчас в куче одна карта, а позже туз может спасти от куда большей.
- expect:
    turn: N
    hands:
      S: A♣ 6♦ 9♣
