format: 1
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
      en: West is out, but this round has begun, so North must still beat or take the one card.
      ru: Запад вышел, но начатый круг доигрывают по-старому.
  - expect: {out: [W], turn: N}
  - refuse: N take
    rule: round.must-beat
  - move: N beat 9♥
    note:
      en: Two cards for two players close the round. From now on they may lead pairs.
      ru: Две карты на двоих — круг закрыт. Дальше можно ходить с пар.
  - expect: {turn: N, discard: 7♥ 9♥}
  - N lead 8♣ 8♦
  - move: E beat 8♣ with 10♣
    note:
      en: "North does not have to beat the ten: now only the defender beats."
      ru: "Десятку Северу бить не надо: теперь кроет только тот, под кого пошли."
  - E beat 8♦ with J♦
  - expect: {turn: E, discard: 7♥ 9♥ 8♣ 8♦ 10♣ J♦}
