format: 2
game: paskahousu
title:
  en: Trying the stock
  ru: Карта наудачу
seats: [S, N]
position:
  hands: {S: 3♠ 4♦ 5♣ 6♥ 7♠, N: 3♦ 4♥ 5♠ 6♣ 8♦}
  stock: Q♥ 9♠ 10♦
  pile: 8♣ J♦
steps:
  - expect: {legal: [take, draw]}
  - try:
      - move: S take
        note:
          en: Taking draws nothing from the stock.
          ru: Кто берёт стопку, тот из колоды не добирает.
      - expect: {turn: N, stock: 3, hands: {S: 3♠ 4♦ 5♣ 6♥ 7♠ 8♣ J♦}}
  - move: S draw
    note:
      en: "Luck: the queen goes on the jack."
      ru: "Повезло: дама идёт на валета."
  - expect: {turn: N, stock: 2, table: 8♣ J♦ Q♥}
  - move: N draw
    note:
      en: No luck, and the nine comes with the pile.
      ru: Не повезло, и девятку приходится брать вместе со стопкой.
  - expect: {turn: S, table: '', hands: {N: 3♦ 4♥ 5♠ 6♣ 8♦ 8♣ 9♠ J♦ Q♥}}
  - move: S draw
    note:
      en: On an empty table any card goes.
      ru: На пустой стол идёт любая карта.
  - expect: {turn: N, table: 10♦}
  - refuse: N draw
    rule: paskahousu.chance
