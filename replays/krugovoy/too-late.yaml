format: 1
game: krugovoy
title:
  en: One move too late
  ru: Не хватило одного хода
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 8♣
    N: J♣
steps:
  - S lead 8♣
  - refuse: N beat J♣
    rule: common.over
    note:
      en: The jack would beat the eight, but North is already the only player with a card.
      ru: Валет побил бы восьмёрку, но Север уже остался с картой один.
  - expect: {over: true, winner: S, loser: N}
