format: 2
game: skitgubbe
title:
  en: A trick that is never finished
  ru: Недоигранная взятка
seats: [W, N, S]
position:
  hands:
    W: 7♣ 5♦
    N: 7♠
    S: J♦
  stock: 8♥
steps:
  - W play 7♣
  - N play 7♠
  - move: W play 5♦
    note:
      en: North has no card to answer with. Each takes back what they played.
      ru: Ответить Северу нечем. Каждый забирает то, что положил.
  - expect: {trump: ♥, turn: W, table: '', hands: {W: 7♣ 5♦ 8♥, N: 7♠, S: J♦}}
