format: 2
game: podkidnoy
title:
  en: Diamonds, whatever is turned
  ru: Козыри всегда бубны
seats: [S, N]
options:
  pack: 24
  spades_apart: true
deck: >-
  9♥ 10♥ 9♠ 10♠ J♠ Q♠ 9♣ 10♣ Q♦ J♦ K♣ A♣ J♥ K♠ A♠ J♣ Q♣ 9♦ 10♦ K♦ A♦ Q♥ K♥ A♥
steps:
  - expect: {trump: ♦, stock: 12, turn: N}
    note:
      en: A heart lies under the stock, but diamonds are trumps, and North has the lowest.
      ru: Под колодой черви, но козыри — бубны, и младший из них у Севера.
  - N lead 10♥
  - S beat Q♦
