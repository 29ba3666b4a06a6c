format: 2
game: fofany
title:
  en: All the sevens at once
  ru: Все семёрки сразу
options: {play: forced-throw-in}
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 7♣ 9♦ K♥
    N: 7♦ 9♣ 10♦ J♥ Q♦
    E: 7♥ 7♠ Q♣
steps:
  - W lead 7♣
  - refuse: N pass
    rule: forced-throw-in.add
    note:
      en: Even the defender must throw in a seven.
      ru: Семёрку обязан подкинуть даже тот, кто отбивается.
  - N add 7♦
  - E add 7♥
  - move: E pass
    note:
      en: The trump seven is the only one that may stay in hand.
      ru: Придержать можно только козырную семёрку.
  - N beat 7♣ with 9♣
  - N beat 7♦ with 10♦
  - N beat 7♥ with J♥
  - expect: {turn: N, table: "", hands: {W: 9♦ K♥}}
    note:
      en: West holds a nine, but once the beating has begun nobody throws in.
      ru: У Запада есть девятка, но, когда начали бить, подкидывать уже нельзя.
