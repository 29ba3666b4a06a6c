format: 2
game: forced-throw-in
title:
  en: Taking three kings
  ru: Взять трёх королей
seats: [W, N, S]
position:
  trump: ♠
  hands:
    W: K♦ 6♣ 8♥
    N: K♥ A♦ 7♣
    S: K♣ 9♦ 10♠
steps:
  - W lead K♦
  - N add K♥
  - S add K♣
  - move: N take
    note:
      en: >-
        The ace beats only one of the three kings. North picks them all up, and can lead them together later.
      ru: Туз бьёт только одного короля из трёх. Север берёт всех троих — зато потом будет с чего пойти.
  - expect: {turn: S, hands: {N: K♦ K♥ K♣ A♦ 7♣}}
