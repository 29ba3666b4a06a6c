format: 2
game: dudak
title:
  en: Two declare, one waits
  ru: Двое объявили, третий ждёт
seats: [W, N, E]
deck: >
  8♣ Q♠ Q♦ 10♠ 9♣ 7♥ Q♥ A♣ 7♦ J♠ 10♥ Q♣ K♠ A♦ 9♦ J♦ 10♦ J♥ J♣ 10♣ K♦ K♥
  8♥ A♠ A♥ 9♥ K♣ 8♦ 9♠ 8♠
steps:
  - W lead 8♣
  - N beat 9♣
  - N add 10♣
  - E beat Q♣
  - E add K♣
  - move: W declare ♥
    note:
      en: West cannot beat the king in suit, and holds the three top hearts.
      ru: В масть короля Западу не побить, зато у него три старшие черви.
  - W beat Q♥
  - W add 8♦
  - N beat 10♦
  - N add 8♥
  - E beat J♥
  - E add 7♦
  - W beat J♦
  - W add 10♠
  - N beat Q♠
  - N add 9♠
  - E beat A♠
  - E add 7♥
  - W beat K♥
  - W add J♠
  - move: N lift
    note:
      en: There are nineteen cards in the pile, but without trumps North risks only the top few.
      ru: В куче девятнадцать карт, но без козырей Север рискует лишь несколькими верхними.
  - N lift
  - N beat 9♥
  - N add 10♥
  - move: E declare ♦
    note:
      en: "Three of East's four cards are diamonds: the right moment."
      ru: "Из четырёх карт Востока три — бубны: самое время."
  - E beat 9♦
  - E add 8♠
  - W beat K♠
  - W add J♣
  - N beat A♣
  - N add J♠
  - E beat Q♦
  - E add K♦
  - move: W beat A♥
    note:
      en: North is left with two cards, just as many as were lifted.
      ru: У Севера остались две карты — ровно столько он и снял.
  - expect: {over: true, winner: E, loser: N, hands: {N: K♥ A♦}}
