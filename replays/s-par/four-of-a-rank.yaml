format: 2
game: s-par
title:
  en: Four of a rank
  ru: Четыре семёрки
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 7♠ 7♣ 7♦ 7♥ K♦
    N: 8♣ 10♣ Q♦ A♠ 9♥
steps:
  - expect:
      legal: [
        lead 7♠, lead 7♣, lead 7♦, lead 7♥, lead K♦, lead 7♠ 7♣, lead 7♠ 7♦, lead 7♠ 7♥, lead 7♣ 7♦,
        lead 7♣ 7♥, lead 7♦ 7♥, lead 7♠ 7♣ K♦, lead 7♠ 7♦ K♦, lead 7♠ 7♥ K♦, lead 7♣ 7♦ K♦, lead 7♣ 7♥ K♦,
        lead 7♦ 7♥ K♦, lead 7♠ 7♣ 7♦, lead 7♠ 7♣ 7♥, lead 7♠ 7♦ 7♥, lead 7♣ 7♦ 7♥, lead 7♠ 7♣ 7♦ 7♥,
        lead 7♠ 7♣ 7♦ 7♥ K♦
        ]
  - try:
      - move: S lead 7♠ 7♣ 7♦
        note:
          en: Three sevens are a pair and one more card.
          ru: Три семёрки — это пара и ещё одна карта.
  - move: S lead 7♠ 7♣ 7♦ 7♥ K♦
    note:
      en: Four sevens are two pairs, so the king may go with them.
      ru: Четыре семёрки — это две пары, так что к ним можно приложить и короля.
  - expect: {turn: N, hands: {S: ""}}
