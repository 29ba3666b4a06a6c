format: 2
game: paskahousu
title:
  en: Out on the fourth six
  ru: Выход четвёртой шестёркой
seats: [W, N, E]
position:
  hands: {W: 6♠ 6♣ 9♦, N: 6♥, E: 8♣}
  pile: 4♠ 6♦
steps:
  - W play 6♠ 6♣
  - expect: {turn: N, discard: ''}
  - move: N play 6♥
    note:
      en: North burns the pile and is out, so East starts the next.
      ru: Север сжигает стопку и выходит, поэтому новую начинает Восток.
  - expect: {turn: E, table: '', out: [N], over: false}
  - E play 8♣
  - expect: {winner: N, loser: W}
