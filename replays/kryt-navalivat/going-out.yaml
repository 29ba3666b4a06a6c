format: 2
game: kryt-navalivat
title:
  en: Out with a beat
  ru: Побил и вышел
seats: [W, N, E]
position:
  trump: ♦
  pile: 9♣
  hands: {W: J♣, N: 6♦ 7♠ 8♥, E: 10♠}
steps:
  - W beat J♣
  - expect: {out: [W], turn: N, legal: [add 6♦, add 7♠, add 8♥]}
  - refuse: N swap 6♦
    rule: kryt-navalivat.swap
  - move: N add 7♠
    note:
      en: Nobody has to beat the jack. North just lays a card on it.
      ru: "Валета бить не нужно: Север просто кладёт на него карту."
  - move: E beat 10♠
    note:
      en: East goes out by beating too, so North gets no answer.
      ru: Восток тоже выходит, побив, и ответа Северу не дают.
  - expect: {over: true, winner: W, loser: N}
