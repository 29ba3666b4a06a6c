format: 2
game: svoi-kozyri
title:
  en: Three slips
  ru: Три оплошности
seats:
- W
- N
- E
position:
  trumps:
    W: ♠
    N: ♥
    E: ♦
  hands:
    W: 7♣ 9♦
    N: J♣ 6♦ 10♠
    E: K♣ 8♠
steps:
- refuse: W take
  rule: common.word
- W lead 7♣
- refuse: N beat K♣
  rule: common.held
  note:
    en: That king is East's.
    ru: Этот король у Востока.
- N beat J♣
- refuse: E beat K♣
  rule: common.turn
  note:
    en: 'North''s turn is not over: there is a card still to add.'
    ru: 'Север не закончил ход: он ещё должен навалить карту.'
- N add 6♦
- expect:
    turn: E
