format: 1
game: krugovoy
title:
  en: The last answer draws
  ru: Последний ответ спасает партию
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
      en: Without this agreement North would have lost with the very same card.
      ru: Без такого уговора Север проиграл бы с той же самой картой.
  - expect: {over: true, winner: null, loser: null}
