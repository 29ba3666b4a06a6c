format: 2
game: shithead
title:
  en: From hand to table
  ru: С руки — на стол
seats: [S, N]
position:
  hands: {S: 9♠, N: K♦ 4♣ 5♥}
  up: {S: 9♦ 6♣, N: Q♥}
  down: {S: A♠, N: 3♦}
  pile: 7♣
steps:
  - refuse: S play 9♠ 9♦
    rule: shithead.face-up
    note:
      en: The ranks match, but the second nine lies on the table.
      ru: Достоинство одно, но вторая девятка лежит на столе.
  - S play 9♠
  - move: N play K♦
    note:
      en: North can see that neither of South's face-up cards will do.
      ru: Север видит, что ни одна открытая карта Юга сюда не подойдёт.
  - refuse: S flip 1
    rule: shithead.face-down
    note:
      en: The face-down ace would do, but it has to wait.
      ru: Закрытый туз выручил бы, но ему придётся подождать.
  - expect: {legal: [take 6♣, take 9♦]}
  - move: S take 9♦
    note:
      en: The two nines can now leave together.
      ru: Теперь обе девятки можно будет сбросить разом.
  - expect: {hands: {S: 7♣ 9♠ 9♦ K♦}, up: {S: 6♣}, turn: N}
