format: 2
game: redudu
title:
  en: Everyone joins in
  ru: Подкидывают все
seats: [W, N, E]
position:
  trump: ♠
  trumps: {W: ♦, N: ♥, E: ♣}
  hands:
    W: 6♣ 10♦ K♥
    N: 10♣ J♦ 4♣ 5♣
    E: 6♦ J♣ 8♥
steps:
  - refuse: W lead 6♣ 10♦
    rule: bout.lead
  - W lead 6♣
  - N beat 10♣
  - refuse: W add K♥
    rule: durak.throw-in
    note:
      en: Only sixes and tens are on the table.
      ru: На столе только шестёрки и десятки.
  - W add 10♦
  - N beat J♦
  - move: E add 6♦
    note:
      en: West has nothing more to add, so it is East's turn.
      ru: Западу подкинуть больше нечего, и очередь доходит до Востока.
  - move: N take
    note:
      en: No diamond, no trump of either kind, and no six to transfer with.
      ru: Нет ни бубны, ни своего или общего козыря, ни шестёрки для перевода.
  - move: E add J♣
    note:
      en: One more, while North is picking up.
      ru: Ещё одна карта — вдогонку.
  - expect: {turn: E, hands: {N: 4♣ 5♣ 6♣ 10♣ 10♦ J♦ 6♦ J♣}}
