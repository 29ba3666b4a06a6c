format: 2
game: perevodnoy
title:
  en: Too few cards
  ru: Соседу не хватит карт
seats: [W, N, S]
position:
  trump: ♠
  hands:
    W: J♦ 8♣
    N: J♣ 9♥
    S: A♦
steps:
  - W lead J♦
  - refuse: N transfer J♣
    rule: durak.limit
    note:
      en: South would have two cards to beat, and holds only one.
      ru: Югу пришлось бы бить две карты одной.
  - expect: {legal: [take]}
  - N take
