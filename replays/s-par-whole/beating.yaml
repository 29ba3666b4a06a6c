format: 2
game: s-par-whole
title:
  en: One card on each
  ru: На каждую карту — своя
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
      en: A spade, but a seven is lower than an eight.
      ru: Масть та же, но семёрка младше восьмёрки.
  - refuse: N beat 8♥ with Q♣
    rule: common.beat
    note:
      en: The queen is higher, but a club that is not a trump beats only clubs.
      ru: Дама старше, но трефы не козыри и бьют только трефы.
  - move: N beat 8♥ with 6♦
    note:
      en: North has no hearts, but the lowest trump will do.
      ru: Червей у Севера нет, но хватит и самого младшего козыря.
  - N beat 10♣ with Q♣
  - N beat J♠
  - expect: {turn: N, discard: 8♠ J♠ 8♥ 6♦ 10♣ Q♣}
