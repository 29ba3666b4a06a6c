format: 2
game: forced-throw-in
title:
  en: Where the trump is needed
  ru: Где нужен козырь
seats: [W, N, S]
position:
  trump: ♦
  hands:
    W: 10♠ 8♥ A♣
    N: Q♠ 9♣ 6♦ K♥
    S: 10♣ 7♠ J♦
steps:
  - W lead 10♠
  - S add 10♣
  - refuse: N beat 10♣ with 9♣
    rule: common.beat
    note:
      en: A club, but a nine is lower than a ten.
      ru: Масть та же, но девятка младше десятки.
  - refuse: N beat 10♣ with K♥
    rule: common.beat
    note:
      en: The king is high enough, but of the wrong suit.
      ru: Король старше, да масть не та.
  - try:
      - N beat 10♠ with 6♦
      - expect: {legal: [take]}
    note:
      en: If the trump goes on the spade, North has nothing left for the club.
      ru: Если отдать козыря за пику, трефу бить будет нечем.
  - N beat 10♣ with 6♦
  - N beat Q♠
  - expect: {turn: N, discard: 10♠ Q♠ 10♣ 6♦}
