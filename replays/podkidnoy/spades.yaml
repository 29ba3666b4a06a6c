format: 2
game: podkidnoy
title:
  en: No trumping a spade
  ru: Козырь не поможет
seats: [S, N]
options:
  spades_apart: true
position:
  trump: ♦
  hands:
    S: 7♠ 7♣ K♥
    N: A♦ 6♦ 9♠
steps:
  - S lead 7♠ 7♣
  - expect: {legal: [beat 7♠ with 9♠, beat 7♣ with 6♦, beat 7♣ with A♦, take]}
  - refuse: N beat 7♠ with A♦
    rule: durak.spades-apart
    note:
      en: Not even the ace of trumps will do.
      ru: Не поможет даже козырной туз.
  - N beat 7♠ with 9♠
  - move: N beat 6♦
    note:
      en: Clubs and hearts are trumped as usual.
      ru: Трефы и черви бьются козырем как обычно.
  - expect: {turn: N, hands: {N: A♦}}
