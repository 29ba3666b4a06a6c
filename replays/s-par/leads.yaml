format: 1
game: s-par
title:
  en: What makes a lead
  ru: Из чего складывается ход
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 7♣ 7♦ 9♣ 9♠ J♦ K♥
    N: 8♣ 10♣ Q♦ A♠ 6♥ 6♠
steps:
  - refuse: S lead 7♣ 9♣
    rule: s-par.lead
    note:
      en: A pair is two cards of one rank. Sharing a suit counts for nothing.
      ru: Пара — это две карты одного достоинства. Общая масть пары не делает.
  - refuse: S lead 7♣ 7♦ 9♣ J♦
    rule: s-par.lead
    note:
      en: Only one odd card may go with a pair. A lead of four must be two pairs.
      ru: В придачу к паре идёт только одна карта. Четырьмя ходят, лишь когда это две пары.
  - refuse: S lead 7♣ 7♦ 9♣ 9♠ J♦ K♥
    rule: s-par.lead
    note:
      en: However large the hands, five cards is the longest lead.
      ru: Сколько бы карт ни было на руках, больше чем пятью не ходят.
  - try:
      - S lead 7♣ 7♦ J♦
    note:
      en: One pair is enough to carry an unwanted card out with it.
      ru: Хватит и одной пары, чтобы вместе с ней сбыть лишнюю карту.
  - move: S lead 7♣ 7♦ 9♣ 9♠ J♦
    note:
      en: >-
        Two pairs and an odd card: five cards gone in one move, and the trump stays at home.
      ru: >-
        Две пары и карта в придачу: пять карт уходят разом, а козырь остаётся на руках.
  - expect: {turn: N, hands: {S: K♥}}
