format: 2
game: podkidnoy
title:
  en: Six cards played, and still in the game
  ru: Шесть карт сыграно, а игра продолжается
seats: [S, N]
position:
  trump: ♦
  stock: K♣ 7♦
  hands:
    S: 6♣ 6♠ 6♥ 9♠ 9♥ 9♦
    N: 9♣ 10♠ 10♥ 7♠ 7♥ 8♣
steps:
  - S lead 6♣ 6♠ 6♥
  - N beat 6♣ with 9♣
  - N beat 6♠ with 10♠
  - N beat 6♥ with 10♥
  - S add 9♠ 9♥ 9♦
  - move: N take
    note:
      en: South has played every card, but must draw the last two of the stock.
      ru: Юг выложил всё, но обязан забрать две последние карты колоды.
  - expect: {over: false, turn: S, hands: {S: K♣ 7♦}}
