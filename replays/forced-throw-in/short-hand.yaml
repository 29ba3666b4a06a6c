format: 2
game: forced-throw-in
title:
  en: Three sixes, two cards
  ru: Три шестёрки на две карты
seats: [W, N, S]
position:
  trump: ♣
  hands:
    W: 6♦ 6♥ J♠
    N: K♣ A♣
    S: 6♠ 10♦ Q♥
steps:
  - W lead 6♦ 6♥
  - move: S add 6♠
    note:
      en: North has only two cards, but South must still throw in the third six.
      ru: У Севера всего две карты, но третью шестёрку Юг всё равно обязан подкинуть.
  - N beat 6♦ with K♣
  - N beat 6♥ with A♣
  - expect: {legal: [take]}
  - move: N take
    note:
      en: >-
        Even the two best trumps cannot beat three sixes. North's hand is empty, but a card is unbeaten, so
        North takes all five.
      ru: >-
        Даже двумя старшими козырями трёх шестёрок не покрыть. Карт у Севера не осталось, но он не отбился и
        берёт все пять.
  - expect: {turn: S, out: [], hands: {N: K♣ A♣ 6♦ 6♥ 6♠}}
