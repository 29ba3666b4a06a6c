format: 2
game: podkidnoy
title:
  en: Five at most
  ru: Не больше пяти
seats: [S, N]
options:
  first_bout_five: true
position:
  trump: ♥
  opening: true
  hands:
    S: 6♥ 6♠ 6♣ 6♦ 9♣ 9♦
    N: 9♠ 10♣ 10♦ 7♥ Q♣ K♦
steps:
  - S lead 6♥ 6♠ 6♣ 6♦
  - N beat 6♥ with 7♥
  - N beat 6♠ with 9♠
  - N beat 6♣ with 10♣
  - N beat 10♦
  - refuse: S add 9♣ 9♦
    rule: durak.first-bout
    note:
      en: In any later bout there would be room for both.
      ru: В любом следующем коне поместились бы обе.
  - S add 9♣
  - N beat Q♣
  - expect: {turn: N, hands: {S: 9♦, N: K♦}}
