format: 2
game: mudak
title:
  en: Match first
  ru: Сначала равную
seats: [S, N]
position:
  up: {S: 6♠ 6♣ Q♦, N: 6♥ 9♣ K♠}
  down: {S: 3♦, N: 4♣}
steps:
  - expect: {legal: [play 6♠, play 6♣, play Q♦, flip 1]}
  - refuse: S play 6♠ 6♣
    rule: mudak.open
    note:
      en: The second six has to wait for the next turn.
      ru: Второй шестёрке придётся подождать.
  - S play 6♠
  - refuse: N play 9♣
    rule: mudak.follow
    note:
      en: The nine is higher, but that is not enough.
      ru: Девятка старше, но этого мало.
  - N play 6♥
  - S play 6♣
  - expect: {legal: [play 9♣, play K♠]}
  - refuse: N flip 1
    rule: mudak.follow
    note:
      en: North would like to save the nine and the king, but may not gamble.
      ru: Север рад бы сберечь девятку и короля, но рисковать ему нельзя.
  - move: N play 9♣
    note:
      en: The king is worth keeping for a harder moment.
      ru: Короля лучше приберечь на чёрный день.
