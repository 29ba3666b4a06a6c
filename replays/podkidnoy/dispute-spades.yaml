format: 2
game: podkidnoy
title:
  en: By agreement, a trump is no use against a spade
  ru: По уговору козырь против пики бессилен
options: {spades_apart: true}
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 9♠ Q♥
    N: A♦ 10♠ 7♣
steps:
  - S lead 9♠
  - refuse: N beat A♦
    rule: durak.spades-apart
  - N beat 10♠
  - expect: {turn: N, discard: 9♠ 10♠}
