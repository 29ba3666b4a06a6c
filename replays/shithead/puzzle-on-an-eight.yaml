format: 2
game: shithead
title:
  en: An eight on the pile
  ru: В стопке восьмёрка
seats: [N, S]
position:
  hands:
    N: 7♠ K♥
    S: 7♣ 10♠ J♠
  pile: 8♠
  lead: S
steps:
  - expect: {wins: S, only_win: play J♠}
  - move: S play J♠
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        Do not burn yet. A ten and any one card go out in a single turn, so get rid of the third card first.
      ru: >-
        Сжигать рано. Десятка и любая карта в придачу уходят за один приём, поэтому сначала надо сбыть третью.
  - N play K♥
  - expect: {wins: S, only_win: play 10♠}
  - move: S play 10♠
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: Now the extra move is the last one that you need.
      ru: Вот теперь лишний ход решает партию.
  - S play 7♣
  - expect: {over: true, winner: S}
