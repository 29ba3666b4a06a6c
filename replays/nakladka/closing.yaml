format: 1
game: nakladka
title:
  en: The last to beat leads
  ru: Кто закрыл круг, тот и ходит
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
      en: "The third card for three players: the king needs no answer."
      ru: "Третья карта на троих: отвечать на короля не нужно."
  - expect: {turn: E, discard: 6♥ 10♥ K♥}
  - move: E lead 7♠
    note:
      en: The last seat in a round risks the biggest pile, and is rewarded with a free lead.
      ru: Последний в круге рискует взять больше всех, зато потом ходит с чего хочет.
  - expect: {turn: W, table: 7♠}
