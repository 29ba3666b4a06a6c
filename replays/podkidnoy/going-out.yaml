format: 2
game: podkidnoy
title:
  en: Two go out at once
  ru: Двое выходят разом
seats: [W, N, S]
position:
  trump: ♥
  hands:
    W: 9♠
    N: J♠
    S: A♥ K♥
steps:
  - W lead 9♠
  - N beat J♠
  - expect: {over: true, out: [W, N], loser: S}
    note:
      en: South holds the two best cards in the pack and is the fool all the same.
      ru: У Юга две лучшие карты колоды, и всё-таки в дураках он.
