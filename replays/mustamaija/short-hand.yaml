format: 2
game: mustamaija
title:
  en: "The stock is gone"
  ru: "Колода кончилась"
seats: [S, N]
position:
  trump: ♦
  hands: {S: 4♥ 6♥ 10♥, N: Q♠ 8♥}
steps:
  - refuse: S lead 4♥ 6♥ 10♥
    rule: mustamaija.limit
    note:
      en: "Now North's two cards are the limit."
      ru: "Теперь предел — две карты Севера."
  - S lead 6♥ 10♥
  - N beat 6♥ with 8♥
  - N take
  - expect: {turn: S, hands: {N: Q♠ 10♥}}
