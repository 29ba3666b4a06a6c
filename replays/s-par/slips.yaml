format: 2
game: s-par
title:
  en: Three slips
  ru: Три оплошности
seats: [S, N]
position:
  trump: ♠
  hands:
    S: 6♥ 9♦ Q♣
    N: 8♥ 9♣ K♠
steps:
  - refuse: N lead 8♥
    rule: common.turn
    note:
      en: It is South's lead. North will lead only after beating it.
      ru: Ходит Юг. Север получит ход, только если отобьётся.
  - refuse: S pass
    rule: common.word
    note:
      en: South has to lead something.
      ru: Отказаться от хода нельзя.
  - refuse: S lead 9♦ 9♣
    rule: common.held
    note:
      en: The second nine is in North's hand.
      ru: Вторая девятка — у Севера.
  - S lead 6♥
