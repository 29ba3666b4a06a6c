format: 2
game: knorri
title:
  en: The last to take gets the rest
  ru: Остаток — последнему
seats: [W, N, S]
position:
  hands:
    W: 2♣ 6♣
  table: 4♥ Q♠ K♣
  stock: 3♠ 9♥ 5♣
steps:
  - W draw
  - N draw
  - N take 4♥
  - move: S draw
    note:
      en: South's card takes nothing, so North was the last to take. South has collected nothing, and is out.
      ru: Карта Юга ничего не берёт, значит, последним брал Север. Юг ничего не набрал и выходит.
  - expect: {turn: W, out: [S], table: '', hands: {N: 9♥ 4♥ Q♠ K♣ 3♠ 5♣}, legal: [lead 2♣]}
