format: 2
game: skitgubbe
title:
  en: A card from the stock
  ru: Карта из колоды
seats: [S, N]
position:
  hands:
    S: 3♣ A♦ K♠
    N: Q♥ A♠ K♥
  stock: 6♦ 2♥ 9♣
steps:
  - S play 3♣
  - move: N draw
    note:
      en: Any card of North's would win a three, so North tries the stock, and is lucky.
      ru: Тройку забрала бы любая карта Севера, поэтому он пробует колоду — и ему везёт.
  - expect: {turn: S, stock: 1, won: {S: 3♣ 2♥}, hands: {N: Q♥ A♠ K♥}}
  - refuse: S draw
    rule: skitgubbe.chance
    note:
      en: One card is left, and it is for trumps.
      ru: Осталась одна карта, и она — на козырь.
  - expect: {legal: [play 6♦, play K♠, play A♦]}
