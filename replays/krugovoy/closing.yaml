format: 2
game: krugovoy
title:
  en: The last to beat leads
  ru: Закрыл круг — ходи
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 7♦ 8♣ J♥
    N: 9♦ 10♣ 6♥
    E: Q♦ 6♣ K♥
steps:
  - W lead 7♦
  - N beat 9♦
  - move: E beat Q♦
    note:
      en: "Three players, three cards: nobody has to beat the queen."
      ru: "Игроков трое, карт три: даму бить уже никому не надо."
  - expect: {turn: E, table: "", discard: 7♦ 9♦ Q♦}
  - move: E lead 6♣
    note:
      en: East beat last, and so leads. It is a chance to get rid of a six that could beat nothing.
      ru: Восток бил последним, ему и ходить. Самое время сбыть шестёрку, которой ничего не побьёшь.
  - expect: {turn: W, hands: {E: K♥}}
