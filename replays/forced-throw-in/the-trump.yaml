format: 2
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
      en: South may keep only the trump nine. The nine of diamonds has to go.
      ru: Придержать можно только козырную девятку, а бубновую придётся подкинуть.
  - S add 9♦
  - expect: {legal: [add 9♥, pass]}
  - try:
      - S add 9♥
      - N take
      - expect: {turn: S, hands: {S: 10♣}}
    note:
      en: North's trump six cannot beat the nine. North would take, gaining a trump, and South would lead.
      ru: Козырную девятку шестёркой не побить. Север взял бы её вместе с остальными, а ход достался бы Югу.
  - move: S pass
    note:
      en: South keeps the trump to beat with later.
      ru: "Юг оставляет козыря себе: будет чем отбиваться."
  - N beat 9♠ with J♠
  - N beat Q♦
  - expect: {turn: N, hands: {S: 9♥ 10♣}}
