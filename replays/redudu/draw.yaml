format: 1
game: redudu
title:
  en: Saved by an own two
  ru: Выручила своя двойка
seats: [S, N]
position:
  trump: ♠
  trumps: {S: ♦, N: ♥}
  hands:
    S: A♦
    N: 2♥
steps:
  - move: S lead A♦
    note:
      en: The ace of South's own trumps; but in attack it is a plain card.
      ru: Это туз своего козыря, но в нападении он — простая карта.
  - N beat 2♥
  - expect: {over: true, winner: null, loser: null}
