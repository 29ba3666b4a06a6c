format: 2
game: svoi-kozyri
title:
  en: No answer to a beat
  ru: Побил последней — ответа нет
seats: [S, N]
position:
  trumps: {S: ♠, N: ♥}
  hands:
    S: 7♣ A♣
    N: 10♣
steps:
  - S lead 7♣
  - move: N beat 10♣
    note:
      en: South's ace would beat the ten, but North went out on a beat, and the game is over.
      ru: Туз Юга побил бы десятку, но Север вышел, побив, и партия окончена.
  - expect: {over: true, winner: N, loser: S}
