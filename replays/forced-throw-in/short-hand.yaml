format: 1
game: forced-throw-in
title:
  en: More cards than the defender holds
  ru: Подкинули больше, чем есть чем бить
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
      en: North has only two cards, but that neither stops nor excuses South.
      ru: У Севера всего две карты, но Юга это от обязанности не освобождает.
  - N beat 6♦ with K♣
  - N beat 6♥ with A♣
  - expect: {legal: [take]}
  - move: N take
    note:
      en: >-
        The two best trumps cannot cover three sixes, and an empty hand in the middle of a bout is not a way
        out.
      ru: >-
        Двумя старшими козырями трёх шестёрок не покрыть, а посреди захода из игры не выходят, даже с пустыми
        руками.
  - expect: {turn: S, out: [], hands: {N: K♣ A♣ 6♦ 6♥ 6♠}}
