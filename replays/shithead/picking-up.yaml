format: 2
game: shithead
title:
  en: Stuck on a king
  ru: Нечего положить
seats: [S, N]
position:
  hands: {S: 4♠ 7♦ 9♣, N: 3♥ 6♣ J♦}
  stock: 8♠ Q♥ 9♦
  pile: 5♣ K♦
steps:
  - expect: {legal: [take]}
  - move: S take
    note:
      en: Nothing goes on the king. At least the king itself is a good card to own.
      ru: На короля положить нечего. Зато сам король ещё пригодится.
  - expect: {hands: {S: 4♠ 5♣ 7♦ 9♣ K♦}, stock: 3}
  - N play 3♥
  - move: S play 4♠
    note:
      en: With four cards still in hand, South draws nothing.
      ru: На руках ещё четыре карты, поэтому Юг не добирает.
  - expect: {stock: 2}
