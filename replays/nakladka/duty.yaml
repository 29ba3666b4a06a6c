format: 1
game: nakladka
title:
  en: A trump must be spent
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
      en: North has no spade, but a trump beats too, and so must be played.
      ru: Пик у Севера нет, но есть козырь, а значит, надо бить.
  - N beat K♥
  - move: E take
    note:
      en: "East's trump is too low. Taking has its comforts: the king is now East's."
      ru: Козырь у Востока мелковат. Зато вместе с семёркой ему достаётся козырный король.
  - expect: {turn: W, hands: {E: A♠ 7♥ J♣ 7♠ K♥}}
