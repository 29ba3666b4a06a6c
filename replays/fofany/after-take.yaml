format: 1
game: fofany
title:
  en: >-
    Second way: adding after a take
  ru: >-
    Второй способ: карты вдогонку
options: {play: podkidnoy}
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 10♣ K♦
    N: 6♦ 8♥
    E: 10♦ 10♥ A♣
steps:
  - W lead 10♣
  - N take
  - refuse: E add 10♦ 10♥
    rule: durak.limit
    note:
      en: North holds two cards, so two unbeaten cards are the most.
      ru: У Севера две карты, значит, и непобитых может быть только две.
  - E add 10♦
  - expect: {turn: E, hands: {N: 6♦ 8♥ 10♣ 10♦}}
