format: 2
game: prostoy
title:
  en: The six of diamonds
  ru: Шестёрка бубен
seats: [N, S]
position:
  trump: ♥
  hands:
    N: K♠ A♠ 9♣ 6♦
    S: 6♠ 7♠ A♣ K♥
steps:
  - N lead 6♦
  - expect: {wins: S, only_win: take}
  - move: S take
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный выигрывающий ход.
    note:
      en: >-
        One at a time, your small spades would run into North's king and ace. The six makes a pair, and then
        all three small cards go in one lead.
      ru: >-
        Поодиночке ваши мелкие пики попали бы под короля и туза. А с этой шестёркой у вас пара, и вся мелочь
        уйдёт одним ходом.
  - N lead 9♣
  - S beat K♥
  - expect: {wins: S, only_win: lead A♣}
  - move: S lead A♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: North holds only two cards. Make it three.
      ru: У Севера всего две карты. Пусть будет три.
  - N take
  - expect: {wins: S, only_win: lead 6♠ 6♦ 7♠}
  - move: S lead 6♠ 6♦ 7♠
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
  - N take
  - expect: {over: true, winner: S}
