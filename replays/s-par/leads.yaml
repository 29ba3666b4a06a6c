format: 2
game: s-par
title:
  en: What may be led
  ru: С чего можно пойти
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
      en: Two clubs are not a pair. Two sevens or two nines would be.
      ru: Две трефы — не пара. Пара — это две семёрки или две девятки.
  - refuse: S lead 7♣ 7♦ 9♣ J♦
    rule: s-par.lead
    note:
      en: A pair takes only one extra card with it. Four cards must be two pairs.
      ru: В придачу к паре идёт только одна карта. Четырьмя ходят, лишь когда это две пары.
  - refuse: S lead 7♣ 7♦ 9♣ 9♠ J♦ K♥
    rule: s-par.lead
    note:
      en: South holds six cards, so at least one has to stay in hand.
      ru: У Юга шесть карт, и хотя бы одна останется на руках.
  - try:
      - S lead 7♣ 7♦ J♦
    note:
      en: One pair is enough to get rid of an unwanted jack as well.
      ru: Хватит и одной пары, чтобы заодно сбыть ненужного валета.
  - move: S lead 7♣ 7♦ 9♣ 9♠ J♦
    note:
      en: "Two pairs and one extra card: five go at once, and South keeps the trump."
      ru: >-
        Две пары и карта в придачу: пять карт уходят разом, а козырь остаётся на руках.
  - expect: {turn: N, hands: {S: K♥}}
