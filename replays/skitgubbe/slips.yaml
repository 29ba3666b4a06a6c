format: 2
game: skitgubbe
title:
  en: Slips at the table
  ru: Оговорки за столом
seats: [S, N]
position:
  hands: {S: 6♣ 9♦, N: 8♣ K♥}
  stock: 2♦ 3♦ 4♦
steps:
  - refuse: N play 8♣
    rule: common.turn
    note:
      en: South is to lead.
      ru: Сейчас ходит Юг.
  - refuse: S play A♠
    rule: common.held
    note:
      en: South has no such card.
      ru: Такой карты у Юга нет.
  - S play 6♣
  - refuse: N take
    rule: common.word
    note:
      en: "Nobody takes while collecting: North has to play a card."
      ru: "Во время набора не берут: Север должен положить карту."
