format: 2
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
      en: North may take only when all the sixes have been thrown in.
      ru: Взять можно, только когда подкинут все шестёрки.
  - refuse: N add 6♣
    rule: common.held
    note:
      en: That six is South's.
      ru: Эта шестёрка — у Юга.
  - N add 6♥
  - S add 6♣
