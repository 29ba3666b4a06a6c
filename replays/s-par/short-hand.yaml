format: 1
game: s-par
title:
  en: Leading to a short hand
  ru: Когда у соседа мало карт
seats: [S, N]
position:
  trump: ♠
  hands:
    S: 6♣ 6♦ 9♥ K♣
    N: 10♦ Q♥
steps:
  - refuse: S lead 6♣ 6♦ 9♥
    rule: s-par.limit
    note:
      en: A sound lead in itself, but two cards could never beat three.
      ru: Ход составлен верно, но двумя картами трёх не покрыть.
  - expect: {legal: [lead 6♣, lead 6♦, lead 9♥, lead K♣, lead 6♣ 6♦]}
  - move: S lead 6♣ 6♦
    note:
      en: The pair fits. A single card would have been allowed too.
      ru: Парой пойти можно. Можно было и одной картой.
