format: 2
game: stortok
title:
  en: "Three slips"
  ru: "Три оплошности"
seats: [S, N]
position:
  trump: ♥
  hands: {S: 8♠ 8♦ K♣, N: 10♠ J♦ 7♥}
steps:
  - refuse: S take
    rule: common.word
    note:
      en: "There is nothing on the table to take."
      ru: "На столе пусто, брать нечего."
  - S lead 8♠
  - refuse: S lead 8♦
    rule: common.turn
    note:
      en: "South has played. It is North's turn."
      ru: "Юг уже сходил. Сейчас очередь Севера."
  - refuse: N beat K♠
    rule: common.held
    note:
      en: "North has no such card."
      ru: "Такой карты у Севера нет."
  - N beat 10♠
