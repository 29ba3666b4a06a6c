format: 2
game: pan
title:
  en: The nine of hearts starts
  ru: Начинает девятка червей
seats: [W, N, E]
position:
  hands: {W: 10♠ Q♦ A♣, N: 9♥ 9♠ 9♣ 9♦ K♥, E: J♣ K♠}
steps:
  - expect: {turn: N, legal: [play 9♥, play 9♥ 9♠ 9♣ 9♦]}
  - refuse: W play 10♠
    rule: common.turn
    note:
      en: West sits first, but North has the nine of hearts.
      ru: Запад сидит первым, но девятка червей у Севера.
  - refuse: N play 9♠
    rule: pan.first
  - refuse: N play 9♥ 9♠ 9♣
    rule: pan.first
    note:
      en: One nine or all four, and nothing in between.
      ru: Либо одна девятка, либо все четыре.
  - move: N play 9♠ 9♣ 9♦ 9♥
    note:
      en: Four of the worst cards go in one move. The heart lies at the bottom.
      ru: Четыре худшие карты уходят за один ход. Червовая ложится вниз.
  - E take
  - expect: {table: 9♥, hands: {E: 9♠ 9♣ 9♦ J♣ K♠}, turn: W}
