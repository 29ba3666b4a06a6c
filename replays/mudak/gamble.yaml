format: 2
game: mudak
title:
  en: A blind card fails
  ru: Не повезло
seats: [S, N]
position:
  up: {S: 4♠ 6♦ 7♣, N: 3♥ 9♠ K♦}
  down: {S: 5♥ A♣ 8♦ 3♠ 9♦ J♠, N: 4♦ 6♥ 7♠ 8♠ J♣ K♥}
  pile: 5♣ J♦ Q♥
steps:
  - try:
      - S play 4♠
      - expect: {reserve: {S: J♦ Q♥ 4♠}, up: {S: 5♣ 6♦ 7♣}}
    note:
      en: South may play a face-up card too, but all three are too low.
      ru: Можно положить и открытую, но ни одна из трёх не пройдёт.
  - try:
      - S flip 2
      - expect: {table: 5♣ J♦ Q♥ A♣, turn: N}
    note:
      en: The second card would have done, but South cannot know that.
      ru: Вторая карта выручила бы, но Югу этого знать неоткуда.
  - move: S flip 1
    note:
      en: The pile's bottom card comes straight back out of the reserve to fill the gap.
      ru: Нижняя карта стопки тут же выходит из запаса и занимает пустое место.
  - expect: {turn: N, table: "", reserve: {S: J♦ Q♥ 5♥}, down: {S: 5♣ A♣ 8♦ 3♠ 9♦ J♠}}
