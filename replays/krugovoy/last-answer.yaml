format: 2
game: krugovoy
title:
  en: The last card draws
  ru: Отбился — ничья
options: {last_answer: true}
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 8♣
    N: J♣
steps:
  - S lead 8♣
  - expect: {over: false, turn: N}
  - move: N beat J♣
    note:
      en: North beats the eight with a last card. Nobody has any left, so it is a draw.
      ru: "Север бьёт восьмёрку своей последней картой. Карт нет ни у кого: ничья."
  - expect: {over: true, winner: null, loser: null}
