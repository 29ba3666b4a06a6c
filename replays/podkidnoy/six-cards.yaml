format: 2
game: podkidnoy
title:
  en: Six cards and no more
  ru: Не больше шести
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 6♠ 6♣ 6♦ 7♠ 8♠ 8♣ 8♦
    N: 8♥ 7♣ 7♦ 10♠ J♣ Q♦ A♠ K♣
steps:
  - S lead 6♣ 6♦ 6♠
  - N beat 6♣ with 7♣
  - N beat 6♦ with 7♦
  - N beat 8♥
  - S add 7♠
  - N beat 10♠
  - refuse: S add 8♠ 8♣ 8♦
    rule: durak.limit
    note:
      en: North has cards enough, but the third eight would be the seventh attack card.
      ru: Карт у Севера хватает, но третья восьмёрка стала бы седьмой картой за кон.
  - S add 8♣ 8♦
  - N beat 8♣ with J♣
  - N beat Q♦
  - expect: {turn: N, hands: {S: 8♠}}
