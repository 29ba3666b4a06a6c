format: 2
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
      en: The jack would beat the eight, but only North has a card left, so the game is already over.
      ru: Валет побил бы восьмёрку, но карты остались только у Севера, и партия уже окончена.
  - expect: {over: true, winner: S, loser: N}
