format: 2
game: podkidnoy
title:
  en: No limit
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
      en: Until North takes, North's one card limits the attack to one.
      ru: Пока Север не сказал «беру», под его единственную карту кладут только одну.
  - S lead 8♠
  - N take
  - move: S add 8♣ 8♦
    note:
      en: Now the size of North's hand no longer matters.
      ru: А теперь уже не важно, сколько у Севера карт.
  - expect: {turn: S, hands: {N: 6♣ 8♠ 8♣ 8♦}}
