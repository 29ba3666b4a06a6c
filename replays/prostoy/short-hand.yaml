format: 1
game: prostoy
title:
  en: Against two cards, only one
  ru: Под две карты — только одной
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
      en: Three cards are more than North holds.
      ru: У Севера нет трёх карт.
  - refuse: S lead 8♦ 8♥
    rule: prostoy.lead
    note:
      en: And two are never a lead, even against two.
      ru: А двумя не ходят никогда, даже под две.
  - expect: {legal: [lead 8♦, lead 8♥, lead J♠]}
  - move: S lead 8♥
    note:
      en: North has no heart, and must spend the trump or take.
      ru: >-
        Червей у Севера нет: придётся отдать козыря или взять.
