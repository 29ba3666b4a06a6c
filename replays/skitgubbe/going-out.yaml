format: 2
game: skitgubbe
title:
  en: The round keeps its size
  ru: Круг не становится короче
seats: [W, N, E, S]
position:
  trump: ♣
  hands:
    W: 5♦
    N: 7♦ 4♠
    E: 9♦ 2♥
    S: Q♦
steps:
  - W lead 5♦
  - N beat 7♦
  - move: E beat 9♦
    note:
      en: West is out, but four began this pile, so it needs four cards.
      ru: Запад вышел, но стопку начинали вчетвером, и в ней нужны четыре карты.
  - expect: {turn: S, table: 5♦ 7♦ 9♦}
  - S beat Q♦
  - expect: {turn: N, table: '', out: [W, S]}
  - N lead 4♠
  - expect: {over: true, winner: W, loser: E}
