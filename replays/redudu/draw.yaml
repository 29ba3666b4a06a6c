format: 2
game: redudu
title:
  en: Saved by a two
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
      en: Diamonds are South's own trumps, but in attack this ace is a plain card.
      ru: Бубны — свой козырь Юга, но, когда им ходят, это простая карта.
  - N beat 2♥
  - expect: {over: true, winner: null, loser: null}
