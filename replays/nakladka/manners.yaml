format: 1
game: nakladka
title:
  en: Three slips at the table
  ru: Три оплошности за столом
seats: [W, N, E]
position:
  trump: ♥
  hands:
    W: 7♠ 10♦
    N: 9♠ 6♣
    E: Q♠ 8♦
steps:
  - refuse: W take
    rule: common.word
    note:
      en: A round has to begin with a lead.
      ru: Круг начинается только с хода.
  - W lead 7♠
  - refuse: E beat Q♠
    rule: common.turn
    note:
      en: The queen is high enough, but North answers first.
      ru: Дама годится, но сначала отвечает Север.
  - refuse: N beat Q♠
    rule: common.held
    note:
      en: That queen is in East's hand.
      ru: Эта дама на руках у Востока.
  - N beat 9♠
  - E beat Q♠
  - expect: {turn: E, discard: 7♠ 9♠ Q♠}
