format: 2
game: stortok
title:
  en: "The lead goes on"
  ru: "Ход идёт дальше"
options: {book: 1858}
seats: [W, N, E]
position:
  trump: ♠
  hands: {W: 3♥ J♥ 4♦, N: 5♥ 2♦, E: 9♥ 6♣}
steps:
  - W lead 3♥
  - N beat 5♥
  - E beat 9♥
  - move: W beat J♥
    note:
      en: "The chain goes on past West, who led."
      ru: "Цепочка не обрывается на Западе, хотя ходил он."
  - move: N take
    note:
      en: "East, the next player, leads."
      ru: "Ходит следующий, Восток."
  - expect: {turn: E, table: '', hands: {N: 2♦ 3♥ 5♥ 9♥ J♥}}
  - E lead 6♣
  - expect: {turn: W, out: [E], legal: [take]}
