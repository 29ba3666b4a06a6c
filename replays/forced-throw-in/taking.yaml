format: 1
game: forced-throw-in
title:
  en: A take gathers the rank in one hand
  ru: Взявший собирает одинаковые карты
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
        The ace beats only one king of the three. North's own comes back with the others, and together they
        will make a strong lead.
      ru: >-
        Туз бьёт лишь одного короля из трёх. Свой король возвращается к Северу вместе с чужими — зато потом
        будет с чего пойти.
  - expect: {turn: S, hands: {N: K♦ K♥ K♣ A♦ 7♣}}
