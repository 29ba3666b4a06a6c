format: 2
game: stortok
title:
  en: "The lead goes back"
  ru: "Ход возвращается назад"
seats: [W, N, E]
position:
  hands: {W: 7♥ 9♦ J♦ 7♣ K♥, N: 10♥ 6♦ 7♦ A♥ 8♣, E: 6♥ 8♦ A♠ 10♦ 9♥}
  stock: Q♦ K♦ A♦ 9♠
steps:
  - W lead 7♥
  - N beat 10♥
  - move: E take
    note:
      en: "East could beat, but only with the best trump. North, who sits before East, leads."
      ru: "Восток мог бы побить, но только лучшим козырем. Ходит Север: он сидит перед Востоком."
  - expect: {turn: N, table: '', stock: 2, hands: {E: 6♥ 8♦ A♠ 10♦ 9♥ 7♥ 10♥}}
  - N lead 6♦
  - E beat 8♦
  - W beat 9♦
  - expect: {turn: W, legal: [add J♦, add 7♣, add K♥, add Q♦]}
