format: 2
game: mudak
title:
  en: Five cards face up
  ru: Пять открытых карт
seats: [N, S]
position:
  up:
    N: 5♦ K♥
    S: 5♣ 7♣ 10♥
  lead: S
steps:
  - expect: {wins: S, only_win: play 7♣}
  - move: S play 7♣
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        Starting with your lowest card would let North match it and keep the king. The seven forces the king
        out while you still have the ten.
      ru: >-
        На вашу пятёрку Север положил бы свою и сберёг короля. А семёрка выманивает короля, пока у вас ещё
        есть десятка.
  - N play K♥
  - expect: {wins: S, only_win: play 10♥}
  - move: S play 10♥
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
  - move: N play 5♦
    note:
      en: North's last card is too low, and you may start a new pile with anything.
      ru: Последняя карта Севера мала, а новую стопку можно начать с чего угодно.
  - S play 5♣
  - expect: {over: true, winner: S}
