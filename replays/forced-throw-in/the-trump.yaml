format: 1
game: forced-throw-in
title:
  en: Keep it or throw it in
  ru: Придержать или подкинуть
seats: [W, N, S]
position:
  trump: ♥
  hands:
    W: 9♠ 7♦ K♣
    N: J♠ Q♦ 6♥ 8♣
    S: 9♦ 9♥ 10♣
steps:
  - W lead 9♠
  - refuse: S pass
    rule: forced-throw-in.add
    note:
      en: >-
        The choice covers the trump alone: the diamond has to go.
      ru: Выбирать можно только насчёт козыря, а бубновую девятку отдать придётся.
  - S add 9♦
  - expect: {legal: [add 9♥, pass]}
  - try:
      - S add 9♥
      - N take
      - expect: {turn: S, hands: {S: 10♣}}
    note:
      en: North's six cannot beat this trump. South would gain the lead, and North a good card.
      ru: Такого козыря шестёркой не побить. Юг получил бы ход, а Север — хорошую карту.
  - move: S pass
    note:
      en: South prefers to keep a trump for the defence.
      ru: Юг предпочитает оставить козыря для защиты.
  - N beat 9♠ with J♠
  - N beat Q♦
  - expect: {turn: N, hands: {S: 9♥ 10♣}}
