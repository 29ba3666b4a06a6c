format: 1
game: perevodnoy
title:
  en: Until the defender is buried
  ru: До завала
seats: [S, N]
options:
  after_take: unlimited
position:
  trump: ♥
  hands:
    S: 8♠ 8♣ 8♦ A♣
    N: 6♣
steps:
  - refuse: S lead 8♠ 8♣
    rule: durak.limit
    note:
      en: Until North gives up, the usual limit holds.
      ru: Пока Север не сказал «беру», действует обычный предел.
  - S lead 8♠
  - N take
  - move: S add 8♣ 8♦
    note:
      en: Now the size of North's hand no longer matters.
      ru: А теперь уже не важно, сколько у Севера карт.
  - expect: {turn: S, hands: {N: 6♣ 8♠ 8♣ 8♦}}
