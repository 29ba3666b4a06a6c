format: 2
game: s-par-whole
title:
  en: Leading to three cards
  ru: Ход под три карты
seats: [S, N]
position:
  trump: ♣
  hands:
    S: 7♠ 7♥ 9♦ 9♥ Q♠
    N: 10♠ J♥ 6♣
steps:
  - refuse: S lead 7♠ 7♥ 9♦ 9♥ Q♠
    rule: s-par.limit
    note:
      en: This would empty South's hand, but North holds only three cards.
      ru: Юг избавился бы от всех карт, но у Севера их только три.
  - move: S lead 9♦ 9♥ Q♠
    note:
      en: The diamond and the queen each need a trump, and North has only one.
      ru: Одного козыря Северу не хватит и на бубну, и на даму.
  - N take
  - S lead 7♠ 7♥
  - N take
  - expect: {winner: S, loser: N}
