format: 2
game: perevodnoy
title:
  en: Too late
  ru: Уже поздно
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 7♠ 7♦ Q♣ K♣ A♦
    N: 9♠ 7♣ 6♦
steps:
  - S lead 7♠ 7♦
  - try:
      - N transfer 7♣
      - expect: {turn: S, table: 7♠ 7♦ 7♣}
    note:
      en: Decide before you beat anything.
      ru: Решать надо до того, как начал бить.
  - N beat 7♠ with 9♠
  - refuse: N transfer 7♣
    rule: durak.transfer
    note:
      en: North has beaten a card, and can no longer transfer.
      ru: Север уже побил одну карту, и переводить поздно.
  - expect: {legal: [take]}
