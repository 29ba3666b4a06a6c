format: 2
game: skitgubbe
title:
  en: Collecting ends
  ru: Набор окончен
seats: [W, N, S]
position:
  hands:
    W: 7♣ 5♦
    N: 9♠
    S: J♦ 4♠
  won:
    W: 2♣ K♣
    S: 6♥ 10♥
  stock: 8♥
steps:
  - move: W play 7♣
    note:
      en: West draws the last card, but may not use it yet.
      ru: Запад берёт последнюю карту, но играть ею пока нельзя.
  - expect: {stock: 0, trump: null, hands: {W: 5♦}}
  - move: N play 9♠
    note:
      en: North wins, and has nothing to lead.
      ru: Север забирает взятку, но ходить ему нечем.
  - expect: {trump: ♥, turn: W, out: [], won: {W: '', N: '', S: ''}, hands: {W: 5♦ 2♣ K♣ 8♥, N: 7♣ 9♠, S: J♦ 4♠ 6♥ 10♥}}
