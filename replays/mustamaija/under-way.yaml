format: 2
game: mustamaija
title:
  en: "Beating with a whole hand"
  ru: "Отбиваясь всей рукой"
seats: [W, N, E]
position:
  trump: ♦
  table: [2♣ 3♣, 4♣ 5♣, 6♣ 7♣, 8♣ 9♣, 10♣ J♣, K♣]
  hands: {W: 3♥ 4♥ 9♥ 8♠ 6♦, N: '', E: Q♠ 7♥ 2♦ 5♥ J♥}
steps:
  - expect: {turn: N, legal: [take]}
  - move: N take
    note:
      en: "West led six clubs and drew the last of the stock. North has spent all five cards, and still has to take the king."
      ru: "Запад пошёл шестью трефами и добрал остаток колоды. Север отдал все пять карт, а короля всё равно приходится взять."
  - expect: {turn: E, out: [], hands: {N: K♣}}
