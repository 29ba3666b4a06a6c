format: 1
game: s-par-whole
title:
  en: Each card needs its own answer
  ru: На каждую карту — свой ответ
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 8♠ 8♥ 10♣ K♠ A♥
    N: 7♠ J♠ Q♣ 6♦ 9♣
steps:
  - S lead 8♠ 8♥ 10♣
  - refuse: N beat 8♠ with 7♠
    rule: common.beat
    note:
      en: The suit is right, but the card is too low.
      ru: Масть та, да карта мала.
  - refuse: N beat 8♥ with Q♣
    rule: common.beat
    note:
      en: Rank counts for nothing in another suit.
      ru: В чужой масти старшинство не поможет.
  - move: N beat 8♥ with 6♦
    note:
      en: North has no hearts, but the lowest trump will do.
      ru: Червей у Севера нет, но хватит и самого младшего козыря.
  - N beat 10♣ with Q♣
  - N beat J♠
  - expect: {turn: N, discard: 8♠ J♠ 8♥ 6♦ 10♣ Q♣}
