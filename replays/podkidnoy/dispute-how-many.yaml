format: 2
game: podkidnoy
title:
  en: Six cards, even against a hand of eight
  ru: Шесть карт, даже если на руках восемь
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 6♣ 6♠ 6♥ 6♦ 9♠ 9♥ 9♦
    N: 9♣ 10♠ 10♥ 7♦ Q♠ Q♥ K♦ A♣
steps:
  - S lead 6♣ 6♠ 6♥ 6♦
  - N beat 6♣ with 9♣
  - N beat 6♠ with 10♠
  - N beat 6♥ with 10♥
  - N beat 6♦ with 7♦
  - refuse: S add 9♠ 9♥ 9♦
    rule: durak.limit
    note:
      en: North has cards enough, but four and three make seven.
      ru: Карт у Севера хватает, но четыре да три — уже семь.
  - S add 9♠ 9♥
