format: 2
game: knorri
title:
  en: Slips at the table
  ru: Оговорки за столом
seats: [W, N, S]
position:
  hands:
    W: 6♣
    N: 8♣
    S: K♥ 4♠
steps:
  - refuse: N lead 8♣
    rule: common.turn
    note:
      en: West is to lead.
      ru: Сейчас ходит Запад.
  - refuse: W lead A♠
    rule: common.held
    note:
      en: West has no such card.
      ru: Такой карты у Запада нет.
  - W lead 6♣
  - N beat 8♣
  - expect: {over: true, winner: W, loser: S}
