format: 1
game: fofany
title:
  en: >-
    Second way: the same cards
  ru: >-
    Второй способ: те же карты
options: {play: podkidnoy}
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 7♣ 9♦ K♥
    N: 7♦ 9♣ 10♦ J♥ Q♦
    E: 7♥ 7♠ Q♣
steps:
  - W lead 7♣
  - move: N beat 9♣
    note:
      en: North answers at once, and keeps the other seven.
      ru: Север сразу бьёт, а своя семёрка остаётся у него.
  - refuse: W add K♥
    rule: durak.throw-in
  - move: W add 9♦
    note:
      en: The beating card has brought a new rank to the table.
      ru: Вместе с побившей картой на столе появилось новое достоинство.
  - N beat 10♦
  - E add 7♥
  - N beat J♥
  - E pass
  - expect: {turn: N, hands: {N: 7♦ Q♦}}
