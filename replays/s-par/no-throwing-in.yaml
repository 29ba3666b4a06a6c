format: 1
game: s-par
title:
  en: Nothing is thrown in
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
        In Throw-in Durak a ten on the table would invite another. Here the attacker has no further turn: the
        ten had to go with the pair.
      ru: >-
        В подкидном к десятке на столе можно было бы подбросить ещё одну. Здесь ходят один раз: десятку надо
        было класть вместе с парой.
  - N beat J♦
  - expect: {turn: N, discard: 8♣ 10♣ 8♦ J♦}
