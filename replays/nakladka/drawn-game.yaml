format: 1
game: nakladka
title:
  en: Nobody is left with cards
  ru: Без карт остались оба
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 9♠ 9♦
    N: J♠ 6♥
steps:
  - move: S lead 9♠ 9♦
    note:
      en: "An empty hand is not yet a win: the bout has to be finished."
      ru: "Пустая рука — ещё не победа: заход надо доиграть."
  - expect: {over: false, out: []}
  - N beat 9♠ with J♠
  - N beat 9♦ with 6♥
  - expect: {over: true, winner: null, loser: null}
