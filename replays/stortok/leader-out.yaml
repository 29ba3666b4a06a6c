format: 2
game: stortok
title:
  en: "The leader's last card counts"
  ru: "Последняя карта ходящего тоже в счёт"
seats: [W, N, E, S]
position:
  trump: ♣
  lead: N
  hands: {W: K♦ 6♥ 7♠, N: 7♦, E: 9♦ 8♥}
steps:
  - expect: {out: [S]}
  - N lead 7♦
  - move: E beat 9♦
    note:
      en: "North is out, but three began this round, so West has yet to play to it."
      ru: "Север вышел, но круг начинали втроём, и Западу ещё бить."
  - expect: {turn: W, legal: [beat K♦, beat 7♠, take]}
  - W beat K♦
  - W add 6♥
  - E beat 8♥
  - expect: {over: true, out: [S, N, E], loser: W}
