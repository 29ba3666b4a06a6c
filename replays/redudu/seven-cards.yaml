format: 2
game: redudu
title:
  en: Seven at most
  ru: Не больше семи
seats: [S, N]
position:
  trump: ♠
  trumps: {S: ♦, N: ♥}
  hands:
    S: 3♣ 3♦ 3♥ 3♠ 5♣ 5♦ 8♥ 8♠
    N: RJ 5♠ 8♣ 8♦ Q♥ Q♣ K♣
steps:
  - S lead 3♣ 3♦ 3♥ 3♠
  - move: N beat 3♣ 3♦ 3♥ with RJ
    note:
      en: They still count as three attack cards.
      ru: В счёт предела все три карты всё равно идут.
  - N beat 5♠
  - S add 5♣ 5♦
  - N beat 5♣ with 8♣
  - N beat 5♦ with 8♦
  - refuse: S add 8♥ 8♠
    rule: durak.limit
    note:
      en: North has cards enough, but these would be the seventh and the eighth.
      ru: Карт у Севера хватает, но это были бы седьмая и восьмая.
  - S add 8♥
  - N beat Q♥
  - expect: {turn: N, table: "", hands: {S: 8♠}}
