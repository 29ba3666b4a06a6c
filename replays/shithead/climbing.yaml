format: 2
game: shithead
title:
  en: Equal or higher
  ru: Равную или старшую
seats: [S, N]
position:
  hands: {S: 5♠ 5♦ 9♣, N: 4♥ 5♥ J♦}
  up: {S: K♠ A♦ 10♣, N: Q♣ Q♥ 2♦}
  stock: 7♣ K♥ 3♦ 8♠
steps:
  - expect: {legal: [play 5♠, play 5♦, play 5♠ 5♦, play 9♣]}
  - refuse: S play 5♠ 9♣
    rule: shithead.play
    note:
      en: The two fives could go together.
      ru: А вот две пятёрки положить вместе можно.
  - S play 5♠ 5♦
  - expect: {hands: {S: 7♣ 9♣ K♥}}
  - refuse: N play 4♥
    rule: shedding.ranks
    note:
      en: A card that is too low may not even be tried.
      ru: Младшую карту нельзя положить даже себе во вред.
  - move: N play J♦
    note:
      en: The five would do as well, but there is no duty to match.
      ru: Годилась бы и пятёрка, но класть равную никто не обязывает.
  - expect: {hands: {N: 3♦ 4♥ 5♥}, stock: 1}
