format: 1
game: perevodnoy
title:
  en: Too late to transfer
  ru: Переводить поздно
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
      en: By beating one card North has accepted the whole attack.
      ru: Побив одну карту, Север взялся отбивать весь заход.
  - expect: {legal: [take]}
