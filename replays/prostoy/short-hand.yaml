format: 2
game: prostoy
title:
  en: Leading to two cards
  ru: Ход под две карты
seats: [S, N]
position:
  trump: ♣
  hands:
    S: 8♦ 8♥ J♠
    N: 10♦ 6♣
steps:
  - refuse: S lead 8♦ 8♥ J♠
    rule: s-par.limit
    note:
      en: North holds only two cards.
      ru: У Севера всего две карты.
  - refuse: S lead 8♦ 8♥
    rule: prostoy.lead
    note:
      en: Nor may South lead two. That leaves a single card.
      ru: Но и двумя не ходят. Остаётся пойти одной.
  - expect: {legal: [lead 8♦, lead 8♥, lead J♠]}
  - move: S lead 8♥
    note:
      en: North has no heart, and must spend the trump or take.
      ru: >-
        Червей у Севера нет: придётся отдать козыря или взять.
