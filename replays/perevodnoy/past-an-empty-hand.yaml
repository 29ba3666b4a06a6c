format: 2
game: perevodnoy
title:
  en: Past a player who is done
  ru: Через того, кто отыгрался
seats: [W, N, S]
position:
  trump: ♥
  hands:
    W: 9♠
    N: 9♦ 7♣ 8♣ Q♦
    S: 9♣ J♠ 8♦
steps:
  - W lead 9♠
  - N transfer 9♦
  - move: S transfer 9♣
    note:
      en: West has no cards and nothing to draw, so the attack goes on to North.
      ru: У Запада нет карт, и добирать ему нечего, поэтому отбиваться будет Север.
  - expect: {turn: N, table: 9♠ 9♦ 9♣}
