format: 2
game: svoi-kozyri
title:
  en: Saved by a draw
  ru: Отбился вничью
seats:
- S
- N
position:
  trumps:
    S: ♠
    N: ♥
  hands:
    S: 9♦
    N: K♦
steps:
- S lead 9♦
- move: N beat K♦
  note:
    en: Without the last answer, North would have lost before playing the king.
    ru: Без последнего ответа Север проиграл бы, не успев положить короля.
- expect:
    over: true
    winner: null
    loser: null
