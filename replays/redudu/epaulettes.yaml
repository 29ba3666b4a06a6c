format: 2
game: redudu
title:
  en: Two sixes
  ru: Две шестёрки
seats: [S, N]
position:
  trump: ♠
  trumps: {S: ♦, N: ♥}
  hands:
    S: 6♣ 6♦
    N: 3♣ 4♦ 5♦
steps:
  - S lead 6♣ 6♦
  - move: N take
    note:
      en: Diamonds are South's trumps, and no help to North.
      ru: Бубны — козырь Юга, Северу от них проку нет.
  - expect: {over: true, winner: S, loser: N, epaulettes: "6"}
