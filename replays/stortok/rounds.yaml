format: 2
game: stortok
title:
  en: "The pile stays"
  ru: "Стопка остаётся"
seats: [W, N, E]
position:
  hands: {W: 6♥ 9♦ J♦ 7♣ K♥ 10♥, N: 8♥ 6♦ 7♦ A♥ 8♣, E: Q♥ 8♦ 6♠ J♣ 7♥}
  stock: 9♥ Q♦ K♦ A♦ 9♠
steps:
  - move: W lead 6♥
    note:
      en: "West still has five cards, and draws one all the same."
      ru: "У Запада и так пять карт, но одну он всё равно добирает."
  - expect: {stock: 4, hands: {W: 9♦ J♦ 7♣ K♥ 10♥ 9♥}}
  - N beat 8♥
  - E beat Q♥
  - expect: {turn: E, legal: [add 8♦, add 6♠, add J♣, add 7♥, add K♦]}
  - refuse: E take
    rule: common.word
  - refuse: E add 8♦ K♦
    rule: stortok.round
  - move: E add 8♦
    note:
      en: "All three have played, so East begins a new round with any card."
      ru: "По карте положили все трое, и Восток начинает новый круг любой картой."
  - expect: {turn: W, stock: 1, table: 6♥ 8♥ Q♥ 8♦, discard: ''}
  - W beat 9♦
  - expect: {turn: N, stock: 0, legal: [beat Q♦, beat 8♣, take]}
  - N beat Q♦
  - expect: {turn: N, hands: {N: 6♦ 7♦ A♥ 8♣}}
