format: 2
game: s-par
title:
  en: No throwing in
  ru: Подкидывать нельзя
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 8♣ 8♦ 10♠ K♦
    N: 10♣ J♦ 6♠ Q♠
steps:
  - S lead 8♣ 8♦
  - N beat 8♣ with 10♣
  - refuse: S add 10♠
    rule: common.turn
    note:
      en: >-
        There is a ten on the table, but South has already led. The ten of spades could only have gone with
        the pair.
      ru: Десятка на столе есть, но Юг уже сходил. Свою десятку он мог положить только сразу, вместе с парой.
  - N beat J♦
  - expect: {turn: N, discard: 8♣ 10♣ 8♦ J♦}
