format: 2
game: podkidnoy
title:
  en: The seven of trumps starts
  ru: Начинает козырная семёрка
seats: [S, N]
position:
  trump: ♦
  opening: true
  hands:
    S: 6♣ 8♠ 10♥ Q♣ 9♦ A♦
    N: 7♣ 9♠ J♥ K♠ A♥ 7♦
steps:
  - expect: {turn: N}
  - refuse: S lead 6♣
    rule: common.turn
    note:
      en: South's lowest trump is the nine, and North has the seven.
      ru: У Юга младший козырь — девятка, а у Севера есть семёрка.
  - move: N lead 7♣
    note:
      en: The trump earns the lead, but need not be led.
      ru: Козырь даёт право хода, но ходить с него не обязательно.
