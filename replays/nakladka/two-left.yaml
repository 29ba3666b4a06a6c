format: 1
game: nakladka
title:
  en: Three become two
  ru: Из троих остаются двое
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
      en: West is out, but the round that has begun is finished in the old way.
      ru: Запад вышел, но начатый круг доигрывают по-старому.
  - expect: {out: [W], turn: N}
  - refuse: N take
    rule: round.must-beat
  - move: N beat 9♥
    note:
      en: Two cards for two players close the round. From this lead on, pairs are allowed.
      ru: Две карты на двоих — круг закрыт. С этого хода можно ходить с пар.
  - expect: {turn: N, discard: 7♥ 9♥}
  - N lead 8♣ 8♦
  - move: E beat 8♣ with 10♣
    note:
      en: "North does not have to beat the ten: a beating card is no longer an attack."
      ru: "Десятку Северу бить не надо: побившая карта больше не считается ходом."
  - E beat 8♦ with J♦
  - expect: {turn: E, discard: 7♥ 9♥ 8♣ 8♦ 10♣ J♦}
