format: 2
game: mudak
title:
  en: There and back
  ru: Туда и обратно
options: {eights: true}
seats: [W, N, E]
position:
  up: {W: 8♠ J♦ 3♣, N: 4♥ 5♠ Q♥, E: 8♦ 8♥ K♣}
  pile: 6♣
steps:
  - move: W play 8♠
    note:
      en: The turn goes to West's other neighbour.
      ru: Очередь переходит к другому соседу Запада.
  - expect: {turn: E}
  - move: E play 8♦ 8♥
    note:
      en: The pair does not cancel itself out, so play turns clockwise again.
      ru: Пара сама себя не отменяет, и игра снова идёт по часовой стрелке.
  - expect: {turn: W}
