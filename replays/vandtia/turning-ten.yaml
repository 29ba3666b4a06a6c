format: 2
game: vandtia
title:
  en: The ten turns the pile away
  ru: Десятка убирает стопку
seats: [S, N]
position:
  hands: {S: 2♣ 5♦ 5♥ K♠, N: 10♥ 5♠ 5♣ 8♦}
  pile: A♦
steps:
  - move: S play 2♣
    note:
      en: A two goes even on an ace.
      ru: Двойка идёт даже на туза.
  - N play 8♦
  - S play K♠
  - move: N play 10♥
    note:
      en: This is the ten that the game is named after.
      ru: По этой десятке игра и названа.
  - expect: {turn: N, table: '', discard: A♦ 2♣ 8♦ K♠ 10♥}
  - N play 5♠
  - S play 5♦ 5♥
  - expect: {winner: S, loser: N}
