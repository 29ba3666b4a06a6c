format: 2
game: perevodnoy
title:
  en: Not to an empty hand
  ru: На пустую руку не переводят
seats: [W, N, S]
position:
  stock: 6♣ 10♥
  hands:
    W: 9♠
    N: 9♦ 7♣ 8♣ Q♦
    S: 9♣ J♠ 8♦
steps:
  - W lead 9♠
  - N transfer 9♦
  - refuse: S transfer 9♣
    rule: durak.transfer
    note:
      en: West has no cards, but is still in the game and will draw from the stock.
      ru: У Запада нет карт, но он ещё в игре и будет добирать из колоды.
  - expect: {legal: [beat 9♠ with J♠, take]}
  - S take
