format: 2
game: s-par-whole
title:
  en: Three slips
  ru: Три оплошности
seats: [W, N, S]
position:
  trump: ♣
  hands:
    W: 7♦ J♠ K♥
    N: 9♦ J♥ 6♣
    S: 7♥ 10♦ A♠
steps:
  - refuse: W lead J♠ J♥
    rule: common.held
    note:
      en: The other jack is North's.
      ru: Второй валет — у Севера.
  - W lead 7♦
  - refuse: S beat 10♦
    rule: common.turn
    note:
      en: West led to North, and nobody may beat in North's place.
      ru: Пошли под Севера, и бить за него нельзя.
  - refuse: N add 9♦
    rule: common.word
    note:
      en: North may beat the seven or take it. Nobody throws in.
      ru: Семёрку можно побить или взять. Подкидывать здесь нельзя.
  - N beat 9♦
