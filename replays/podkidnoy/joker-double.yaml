format: 2
game: podkidnoy
title:
  en: Two at once
  ru: Две сразу
seats: [S, N]
options:
  jokers: double
position:
  trump: ♥
  hands:
    S: Q♠ Q♣ Q♦ 7♣
    N: RJ K♦ 6♠
steps:
  - S lead Q♠ Q♣ Q♦
  - expect:
      legal: [
        beat Q♦ with K♦, beat Q♠ with RJ, beat Q♣ with RJ, beat Q♦ with RJ, beat Q♠ Q♣ with RJ,
        beat Q♠ Q♦ with RJ, beat Q♣ Q♦ with RJ, take
        ]
  - refuse: N beat Q♠ Q♣ Q♦ with RJ
    rule: durak.jokers
    note:
      en: Two is the most it can cover.
      ru: Больше двух карт ему не покрыть.
  - move: N beat Q♠ Q♣ with RJ
    note:
      en: North spends the joker on the two queens that nothing else in the hand can beat.
      ru: Джокер идёт на тех двух дам, которых больше бить нечем.
  - N beat K♦
  - expect: {turn: N, hands: {N: 6♠}}
