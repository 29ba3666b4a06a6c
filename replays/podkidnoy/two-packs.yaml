format: 2
game: podkidnoy
title:
  en: With two packs
  ru: С двумя колодами
seats: [S, N]
options:
  packs: 2
position:
  trump: ♥
  hands:
    S: 9♠ K♦ 7♣
    N: 9♠ J♠ 6♦
steps:
  - S lead 9♠
  - refuse: N beat 9♠ with 9♠
    rule: common.beat
    note:
      en: An equal card is not a higher one.
      ru: Равная карта — не старшая.
  - N beat J♠
  - expect: {turn: N, hands: {N: 9♠ 6♦}}
