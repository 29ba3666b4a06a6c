format: 1
game: durak
title:
  en: The joker that hunts aces
  ru: Джокер против туза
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
  - refuse: N beat A♠ with RJ
    rule: durak.jokers
    note:
      en: The ace must be of the joker's colour.
      ru: Туз должен быть одного цвета с джокером.
  - N beat A♥ with RJ
  - N beat 7♥
  - N lead BJ
  - move: S beat 6♣
    note:
      en: In attack this joker is the weakest card in the pack.
      ru: В нападении такой джокер — самая слабая карта колоды.
  - expect: {turn: S, hands: {S: 9♦, N: 8♦}}
