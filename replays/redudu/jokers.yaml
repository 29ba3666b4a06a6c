format: 2
game: redudu
title:
  en: Three cards at once
  ru: Три карты разом
seats: [S, N]
position:
  trump: ♠
  trumps: {S: ♦, N: ♥}
  hands:
    S: 8♣ 8♦ 8♥ 8♠ 4♣
    N: RJ BJ 9♦ 3♦ 5♣
steps:
  - S lead 8♣ 8♦ 8♥ 8♠
  - refuse: N beat 8♣ 8♥ 8♠ with BJ
    rule: redudu.jokers
    note:
      en: A black joker stops at two.
      ru: Чёрной редуды хватает только на две.
  - refuse: N beat 8♣ 8♦ 8♥ 8♠ with RJ
    rule: redudu.jokers
    note:
      en: And the red one at three.
      ru: А красной — на три.
  - note:
      en: Two jokers would do it, but that spends both where one is enough.
      ru: Можно отбиться и двумя редудами, но зачем тратить обе, если хватит одной?
    try:
      - N beat 8♣ 8♥ with BJ
      - expect: {legal: [beat 8♦ with 9♦, beat 8♦ with RJ, beat 8♠ with RJ, beat 8♦ 8♠ with RJ, take]}
      - N beat 8♦ 8♠ with RJ
      - expect: {hands: {N: 9♦ 3♦ 5♣}}
  - move: N beat 8♣ 8♥ 8♠ with RJ
    note:
      en: To a joker, a common trump is just another card.
      ru: Для редуды и общий козырь — обычная карта.
  - N beat 8♦ with 9♦
  - expect: {turn: N, hands: {N: BJ 3♦ 5♣}}
