format: 2
game: krugovoy
title:
  en: Three slips
  ru: Три оплошности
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
      en: "There is nothing on the table to take: West has to lead."
      ru: "На столе пусто, брать нечего: Западу надо ходить."
  - W lead 7♠
  - refuse: E beat Q♠
    rule: common.turn
    note:
      en: The queen is high enough, but it is North's turn.
      ru: Дама годится, но сейчас очередь Севера.
  - refuse: N beat Q♠
    rule: common.held
    note:
      en: That queen is in East's hand.
      ru: Эта дама на руках у Востока.
  - N beat 9♠
  - E beat Q♠
  - expect: {turn: E, discard: 7♠ 9♠ Q♠}
