format: 2
game: nakladka
title:
  en: Three become two
  ru: Из троих остались двое
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 7♥
    N: 9♥ 8♣ 8♦ K♦
    E: 6♣ 10♣ J♦
steps:
  - move: W lead 7♥
    note:
      en: Two are left, but this round has begun, so North must finish it first.
      ru: Остались двое, но начатый круг сначала доигрывают.
  - expect: {out: [W], turn: N}
  - refuse: N take
    rule: round.must-beat
  - move: N beat 9♥
    note:
      en: Only two players still hold cards, so two cards are enough to close the round.
      ru: Игроков осталось двое, поэтому для отбоя хватает двух карт.
  - expect: {turn: N, discard: 7♥ 9♥}
  - N lead 8♣ 8♦
  - move: E beat 8♣ with 10♣
    note:
      en: "North does not have to beat the ten: now only the defender beats."
      ru: "Десятку Северу бить не надо: теперь кроет только тот, под кого пошли."
  - E beat 8♦ with J♦
  - expect: {turn: E, discard: 7♥ 9♥ 8♣ 8♦ 10♣ J♦}
