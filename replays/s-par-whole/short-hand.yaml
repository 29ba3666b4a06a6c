format: 1
game: s-par-whole
title:
  en: A short hand is a shield
  ru: Мало карт — тоже защита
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
      en: North's one trump cannot deal with both the diamond and the queen.
      ru: Одного козыря Северу не хватит и на бубну, и на даму.
  - N take
  - S lead 7♠ 7♥
  - N take
  - expect: {winner: S, loser: N}
