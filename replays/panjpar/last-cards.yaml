format: 2
game: panjpar
title:
  en: "A short hand"
  ru: "Мало карт"
seats: [S, N]
position:
  trump: ♣
  hands: {S: 4♥ 4♠ 10♦, N: 6♥ 2♣}
steps:
  - refuse: S lead 4♥ 4♠ 10♦
    rule: s-par.limit
    note:
      en: "North has only two cards, so South must lead one at a time."
      ru: "У Севера всего две карты, так что ходить придётся по одной."
  - S lead 4♥
  - N beat 6♥
  - N lead 2♣
  - move: S take
    note:
      en: "North is out, and South has lost."
      ru: "Север вышел, Юг проиграл."
  - expect: {over: true, winner: N, loser: S}
