format: 2
game: nakladka
title:
  en: Both run out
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
      en: South has no cards left, but North still gets to beat the nines.
      ru: У Юга карт не осталось, но Север ещё может отбиться.
  - expect: {over: false, out: []}
  - N beat 9♠ with J♠
  - N beat 9♦ with 6♥
  - expect: {over: true, winner: null, loser: null}
