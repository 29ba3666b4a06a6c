format: 2
game: podkidnoy
title:
  en: Aces only
  ru: Только туза
seats: [S, N]
options:
  jokers: ace
position:
  trump: ♥
  hands:
    S: A♥ A♠ 6♣ 9♦
    N: RJ BJ 7♥ 8♦
steps:
  - S lead A♥ A♠
  - expect: {legal: [beat A♥ with RJ, beat A♠ with BJ, beat A♠ with 7♥, take]}
  - refuse: N beat A♠ with RJ
    rule: durak.jokers
    note:
      en: The ace must be of the joker's colour.
      ru: Туз должен быть одного цвета с джокером.
  - N beat A♥ with RJ
  - N beat 7♥
  - N lead BJ
  - expect: {legal: [beat 6♣, beat 9♦, take]}
  - move: S beat 6♣
    note:
      en: When it is led, this joker is the weakest card in the pack.
      ru: Когда таким джокером ходят, он слабее любой карты.
  - expect: {turn: S, hands: {S: 9♦, N: 8♦}}
