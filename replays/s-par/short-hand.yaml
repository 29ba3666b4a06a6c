format: 2
game: s-par
title:
  en: Leading to two cards
  ru: Ход под две карты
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
      en: A pair and an extra card make a lead, but North could never beat three cards with two.
      ru: Пара с картой в придачу — ход правильный, но двумя картами трёх не покрыть.
  - expect: {legal: [lead 6♣, lead 6♦, lead 9♥, lead K♣, lead 6♣ 6♦]}
  - move: S lead 6♣ 6♦
    note:
      en: The pair fits. A single card would have been allowed too.
      ru: Парой пойти можно. Можно было и одной картой.
