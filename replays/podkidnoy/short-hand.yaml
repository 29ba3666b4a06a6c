format: 2
game: podkidnoy
title:
  en: A short hand
  ru: Мало карт
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 9♠ 9♣ 9♦ 9♥ K♠
    N: J♠ 10♣ Q♦
steps:
  - refuse: S lead 9♠ 9♣ 9♦ 9♥
    rule: durak.limit
    note:
      en: Three cards cannot answer four.
      ru: Тремя картами четыре не покрыть.
  - S lead 9♠
  - N beat J♠
  - S add 9♣
  - N beat 10♣
  - move: S add 9♦
    note:
      en: North has one card left, so one more may be thrown in. The beaten cards do not count.
      ru: У Севера осталась карта, значит, одну подкинуть можно. Побитые не в счёт.
  - N beat Q♦
  - expect: {over: true, winner: N, loser: S}
