format: 2
game: nakladka
title:
  en: The trump must go
  ru: Козыря придётся отдать
seats: [W, N, E]
position:
  trump: ♥
  hands:
    W: 7♠ 8♣ 9♦
    N: K♥ 6♣ 10♦
    E: A♠ 7♥ J♣
steps:
  - W lead 7♠
  - refuse: N take
    rule: round.must-beat
    note:
      en: North has no spade, but the trump king beats the seven, so North must play it.
      ru: Пик у Севера нет, но есть козырь, а значит, надо бить.
  - N beat K♥
  - move: E take
    note:
      en: East's trump is too low. At least the trump king comes with the pile.
      ru: Козырь у Востока мелковат. Зато вместе с семёркой ему достаётся козырной король.
  - expect: {turn: W, hands: {E: A♠ 7♥ J♣ 7♠ K♥}}
