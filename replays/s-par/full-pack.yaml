format: 2
game: s-par
title:
  en: With 52 cards
  ru: Колода в 52 карты
options: {pack: 52}
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 3♣ 3♠ A♥ 5♣
    N: 2♦ 4♣ 5♠ J♥
steps:
  - expect: {legal: [lead 3♣, lead 3♠, lead 5♣, lead A♥, lead 3♣ 3♠, lead 3♣ 3♠ 5♣, lead 3♣ 3♠ A♥]}
  - S lead 3♣ 3♠ A♥
  - N beat 3♣ with 4♣
  - N beat 3♠ with 5♠
  - move: N beat 2♦
    note:
      en: The two is the lowest card of its suit. It beats the ace only because it is a trump.
      ru: Двойка — младшая карта в масти. Туза она бьёт только потому, что козырная.
  - expect: {turn: N, hands: {N: J♥}}
