format: 2
game: podkidnoy
title:
  en: Three slips
  ru: Три оплошности
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 7♥ 10♠ K♣
    N: 9♥ 10♣ A♠
steps:
  - refuse: N lead 9♥
    rule: common.turn
    note:
      en: North is defending, and must wait.
      ru: Север отбивается и должен дождаться хода.
  - refuse: S pass
    rule: common.word
    note:
      en: You may pass instead of throwing in, but not instead of leading.
      ru: Можно не подкидывать, но нельзя не ходить.
  - refuse: S lead 10♠ 10♣
    rule: common.held
    note:
      en: The other ten is North's.
      ru: Вторая десятка — у Севера.
  - S lead 7♥
