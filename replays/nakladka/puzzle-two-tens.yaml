format: 2
game: nakladka
title:
  en: Four against three
  ru: Четыре против трёх
seats: [N, S]
position:
  trump: ♥
  hands:
    N: J♠ J♣ Q♣
    S: 7♠ 10♠ 8♣ 10♣
  lead: S
steps:
  - expect: {wins: S, only_win: lead 7♠ 10♠ 10♣}
  - move: S lead 7♠ 10♠ 10♣
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный выигрывающий ход.
    note:
      en: >-
        Each of your cards can be beaten on its own, but North has only one spade, and this lead asks for two.
        With the club in place of the seven, North would beat all three and go out.
      ru: >-
        По отдельности бьётся любая ваша карта, но пика у Севера одна, а здесь нужны две. Приложи вы к паре
        трефу, он побил бы все три карты и вышел.
  - N take
  - S lead 8♣
  - N beat 10♣
  - expect: {over: true, winner: S}
