format: 2
game: vandtia
title:
  en: Which card lies on which
  ru: Что на чём лежит
seats: [S, N]
position:
  opening: true
  hands: {S: A♠ 10♦ 5♣, N: 3♥ K♦ 9♠}
  up: {S: 6♦ 8♣ K♠, N: 4♥ Q♣ A♦}
  down: {S: 3♠ 7♥ J♦, N: 5♥ 9♦ J♣}
  stock: 7♣ Q♥
steps:
  - refuse: S expose A♠ 10♦
    rule: shithead.expose
  - move: S expose A♠ 10♦ K♠
    note:
      en: The best cards are put by for the ending, one on each face-down card.
      ru: Лучшие карты отложены на конец игры, по одной на каждую закрытую.
  - move: N expose Q♣ K♦ A♦
    note:
      en: North holds the lowest card, but here that does not matter.
      ru: Младшая карта у Севера, но здесь это не важно.
  - expect: {turn: S, hands: {S: 5♣ 6♦ 8♣, N: 3♥ 4♥ 9♠}}
