format: 2
game: podkidnoy
title:
  en: The first bout stays where it is
  ru: Первый кон не переводят
seats: [S, N]
options: {transfer: true, first_bout_transfer: false}
position:
  trump: ♥
  opening: true
  hands:
    S: 7♠ 6♥ 8♦ K♣
    N: 7♦ 10♠ 8♣ Q♣
steps:
  - S lead 7♠
  - refuse: N transfer 7♦
    rule: durak.first-bout-transfer
    note:
      en: This is the first bout of the deal.
      ru: Это первый кон партии.
  - N beat 10♠
  - N lead 8♣
  - move: S transfer 8♦
    note:
      en: From the second bout on, transfers are allowed.
      ru: Со второго кона переводить можно.
  - expect: {turn: N, table: 8♣ 8♦}
