format: 2
game: pan
title:
  en: Saved by the last turn
  ru: Спасение последним ходом
seats: [W, N, E]
position:
  hands: {W: J♠, N: Q♦, E: K♥}
  pile: 9♥ 10♦
steps:
  - W play J♠
  - expect: {out: [W], turn: N, over: false}
  - move: N play Q♦
    note:
      en: Only East has a card now, but the game is not over.
      ru: Карта осталась только у Востока, но партия не окончена.
  - expect: {over: false, turn: E}
  - try:
      - move: E take
        note:
          en: Taking would end the game too, and lose it.
          ru: Если взять, партия тоже кончится — проигрышем.
      - expect: {winner: W, loser: E}
  - E play K♥
  - expect: {over: true, winner: null, loser: null, out: [W, N, E]}
