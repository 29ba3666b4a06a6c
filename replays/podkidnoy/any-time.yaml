format: 2
game: podkidnoy
title:
  en: Throwing in without waiting
  ru: Подкидывают, не дожидаясь
seats: [S, N]
options: {throw_in: any-time}
position:
  trump: ♥
  hands:
    S: 7♠ 7♦ K♠
    N: 10♠ 9♦ 6♣
steps:
  - S lead 7♠
  - move: S add 7♦
    note:
      en: North has not answered yet, and South need not wait.
      ru: Север ещё не ответил, но ждать Юг не обязан.
  - expect: {turn: N}
  - N beat 7♠ with 10♠
  - N beat 9♦
  - expect: {turn: N, discard: 7♠ 10♠ 7♦ 9♦}
