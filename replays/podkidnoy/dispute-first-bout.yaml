format: 2
game: podkidnoy
title:
  en: By agreement, no sixth card in the first bout
  ru: По уговору шестой карты в первом коне нет
options: {first_bout_five: true}
seats: [S, N]
position:
  trump: ♦
  opening: true
  hands:
    S: 6♣ 6♠ 6♥ 9♠ 9♥ 9♦
    N: 9♣ 10♠ 10♥ Q♠ Q♥ K♦
steps:
  - S lead 6♣ 6♠ 6♥
  - N beat 6♣ with 9♣
  - N beat 6♠ with 10♠
  - N beat 6♥ with 10♥
  - refuse: S add 9♠ 9♥ 9♦
    rule: durak.first-bout
    note:
      en: In any later bout all three nines could go.
      ru: В любом другом коне прошли бы все три девятки.
  - S add 9♠ 9♥
