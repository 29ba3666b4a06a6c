format: 2
game: mudak
title:
  en: The last cards
  ru: Последние карты
seats: [W, N, E]
position:
  up: {W: 9♠, E: 4♦ 6♣}
  down: {N: J♥, E: 3♣}
  pile: 7♦
steps:
  - W play 9♠
  - expect: {out: [W], over: false}
  - move: N flip 1
    note:
      en: Anything from nine up, or a two, takes North out of the game.
      ru: Северу годится любая карта от девятки и выше или двойка.
  - expect: {winner: W, loser: E, out: [W, N]}
