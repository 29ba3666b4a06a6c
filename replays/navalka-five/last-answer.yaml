format: 1
game: navalka-five
title:
  en: Saved by the last answer
  ru: Ничья последним ответом
options:
  last_answer: true
seats:
- S
- N
position:
  trump: ♥
  hands:
    S: 9♦
    N: K♦
steps:
- S lead 9♦
- move: N beat K♦
  note:
    en: Without the agreement North would already have lost.
    ru: Без уговора Север уже проиграл бы.
- expect:
    over: true
    winner: null
    loser: null
