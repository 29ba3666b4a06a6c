format: 2
game: podkidnoy
title:
  en: Three nines to beat
  ru: Три девятки
options: {jokers: none}
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 9♠ 9♦ 9♥ Q♣
    N: 7♠ J♠ A♣ 6♥ 10♥
steps:
  - S lead 9♠ 9♦ 9♥
  - refuse: N beat 9♦ with A♣
    rule: common.beat
    note:
      en: Even an ace cannot beat a card of another suit.
      ru: В чужой масти бессилен даже туз.
  - refuse: N beat 9♥ with 6♥
    rule: common.beat
    note:
      en: Only a higher trump beats a trump.
      ru: Козырь можно побить только старшим козырем.
  - move: N beat 9♥ with 10♥
    note:
      en: The order is free, so North starts with the hardest card.
      ru: Порядок любой, и Север начинает с самой трудной карты.
  - move: N beat 9♦ with 6♥
    note:
      en: The lowest trump beats any card of another suit.
      ru: На некозырную карту хватит и самого мелкого козыря.
  - N beat J♠
  - expect: {turn: N, discard: 9♠ 9♦ 9♥ J♠ 6♥ 10♥}
