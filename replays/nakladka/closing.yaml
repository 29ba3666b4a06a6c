format: 2
game: nakladka
title:
  en: The last to beat leads
  ru: Закрыл круг — ходи
options: {pack: 36}
seats: [W, N, E]
position:
  trump: ♣
  hands:
    W: 6♥ 9♠ Q♦
    N: 10♥ 8♠ 7♦
    E: K♥ 7♠ A♦
steps:
  - W lead 6♥
  - N beat 10♥
  - move: E beat K♥
    note:
      en: "Three players, three cards: nobody has to beat the king."
      ru: "Игроков трое, карт три: короля бить уже никому не надо."
  - expect: {turn: E, discard: 6♥ 10♥ K♥}
  - move: E lead 7♠
    note:
      en: Last in the round, East risked taking the most cards. Now East may lead anything.
      ru: Последний в круге рискует взять больше всех, зато потом ходит с чего хочет.
  - expect: {turn: W, table: 7♠}
