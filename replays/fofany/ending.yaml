format: 1
game: fofany
title:
  en: Who is the fofan?
  ru: Кто останется фофаном?
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 9♦
    N: J♦ 7♣
    E: 8♣ 6♥
steps:
  - W lead 9♦
  - N beat J♦
  - expect: {out: [W]}
  - N lead 7♣
  - move: E beat 8♣
    note:
      en: East beats the card, but still has one left.
      ru: Восток отбился, но одна карта у него осталась.
  - expect: {over: true, out: [W, N], winner: W, loser: E}
