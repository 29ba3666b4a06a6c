format: 2
game: podkidnoy
title:
  en: One beaten, one not
  ru: Побил одну из двух
seats: [W, N, S]
position:
  trump: ♥
  hands:
    W: 8♠ 8♦ K♣
    N: 10♠ 6♦ Q♣
    S: 7♣ J♦ A♠
steps:
  - W lead 8♠ 8♦
  - move: N beat 8♠ with 10♠
    note:
      en: >-
        This only shows everyone the ten: North has nothing for the other eight.
      ru: >-
        Север лишь зря показывает десятку: вторую восьмёрку ему бить нечем.
  - N take
  - expect: {turn: S, hands: {N: 10♠ 6♦ Q♣ 8♠ 8♦}}
    note:
      en: The ten comes back with both eights, and North's turn to lead is skipped.
      ru: Десятка возвращается вместе с обеими восьмёрками, а свой ход Север пропускает.
