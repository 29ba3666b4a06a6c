format: 2
game: besicovitch
title:
  en: Taking by choice
  ru: Взять по своей воле
seats: [N, S]
position:
  trumps: {N: ♦, S: ♠}
  hands: {N: 7♣ 8♥, S: A♠ 6♥ 9♦}
  opening: true
  lead: N
steps:
  - N lead 7♣
  - expect: {legal: [beat A♠, take]}
  - move: S take
    note:
      en: South could trump, and is free not to. North leads again.
      ru: Юг мог бы побить козырем, но не обязан. Снова ходит Север.
  - expect: {turn: N, hands: {S: A♠ 6♥ 9♦ 7♣}}
