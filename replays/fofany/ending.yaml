format: 2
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
      en: "East beats the seven, but is the only one left with a card: East is the fofan."
      ru: Восток отбился, но с картой остался он один. Он и фофан.
  - expect: {over: true, out: [W, N], winner: W, loser: E}
