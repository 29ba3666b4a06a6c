format: 2
game: shithead
title:
  en: Low on a seven
  ru: На семёрку — младшую
options: {sevens: true}
seats: [S, N]
position:
  hands: {S: 7♠ 5♦ Q♣, N: 4♥ 9♣ K♦}
  pile: 6♣
steps:
  - S play 7♠
  - expect: {legal: [play 4♥, take]}
  - refuse: N play K♦
    rule: shedding.sevens
    note:
      en: For this one move the king is a weak card and the four a strong one.
      ru: На один этот ход король стал слабой картой, а четвёрка — сильной.
  - N play 4♥
  - move: S play 5♦
    note:
      en: The seven is covered, so ranks run upwards again.
      ru: Семёрка накрыта, и старшинство снова обычное.
  - expect: {table: 6♣ 7♠ 4♥ 5♦, turn: N}
