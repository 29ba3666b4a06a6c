format: 1
game: durak
title: {en: A strong attack, ru: Сильный ход}
seats: [N, S]
position:
  trump: ♥
  hands:
    N: Q♥ 7♣ 9♦
    S: A♠ K♦ 8♥
steps:
  - N lead Q♥
  - refuse: S beat 8♥
    rule: common.beat
    note:
      en: The queen is a trump too, and a higher one than your eight.
      ru: Дама — тоже козырь, и она старше вашей восьмёрки.
  - move: S take
    ask:
      en: North has led a trump. What can you do?
      ru: Север пошёл с козыря. Что делать?
    note:
      en: Nothing beats it, so the queen joins your hand, and North attacks again.
      ru: Бить нечем, поэтому дама достаётся вам, а Север ходит снова.
  - expect: {turn: N, hands: {S: A♠ K♦ 8♥ Q♥}}
