format: 1
game: forced-throw-in
title:
  en: Three slips
  ru: Три оплошности
seats: [W, N, S]
position:
  trump: ♦
  hands:
    W: 6♠ Q♣
    N: 6♥ 9♠ 10♥ 8♦
    S: 6♣ K♠
steps:
  - W lead 6♠
  - refuse: S add 6♣
    rule: common.turn
    note:
      en: Throwing in goes round the table, and the defender comes first.
      ru: Подкидывают по кругу, начиная с отбивающегося.
  - refuse: N take
    rule: common.word
    note:
      en: Taking early would spare North the sixes still to come, so it has to wait.
      ru: Взять раньше времени, чтобы не получить остальных шестёрок, нельзя.
  - refuse: N add 6♣
    rule: common.held
    note:
      en: That six is South's.
      ru: Эта шестёрка — у Юга.
  - N add 6♥
  - S add 6♣
