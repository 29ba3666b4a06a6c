format: 2
game: podkidnoy
title:
  en: A nine on a nine
  ru: Девятка к девятке
seats: [W, N, S]
options:
  transfer: true
position:
  trump: ♥
  hands:
    W: 9♠ K♣
    N: 9♦ 6♣ 7♣
    S: J♠ Q♦ 8♣
steps:
  - W lead 9♠
  - move: N transfer 9♦
    note:
      en: North cannot beat the nine, but has one to match it.
      ru: Побить девятку Северу нечем, зато у него есть своя.
  - S beat 9♠ with J♠
  - S beat Q♦
  - expect: {turn: S, discard: 9♠ J♠ 9♦ Q♦}
