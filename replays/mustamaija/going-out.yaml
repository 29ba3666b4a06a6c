format: 2
game: mustamaija
title:
  en: "Left with the queen"
  ru: "Остался с дамой"
seats: [W, N, E]
position:
  trump: ♣
  hands: {W: 4♦ 9♦, N: 6♦ 3♣ Q♠, E: 8♥ K♠}
steps:
  - W lead 4♦ 9♦
  - N beat 4♦ with 6♦
  - move: N beat 3♣
    note:
      en: "West is out. By beating both cards, North has earned the lead."
      ru: "Запад вышел. Север побил обе карты и получил ход."
  - expect: {turn: N, out: [W]}
  - N lead Q♠
  - E take
  - expect: {over: true, out: [W, N], winner: W, loser: E}
