format: 2
game: redudu
title:
  en: The black joker
  ru: Чёрный джокер
seats: [N, S]
position:
  trump: ♥
  trumps: {N: ♠, S: ♣}
  hands:
    N: 9♣ 10♣ 10♥
    S: 9♠ 9♥ BJ
steps:
  - N lead 10♣ 10♥
  - expect: {wins: S, only_win: transfer BJ}
  - move: S transfer BJ
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        The joker could beat both tens, but North would be down to one card: you could lead only one nine, and
        North would go out. Give the joker away, and North has four cards.
      ru: >-
        Джокер побил бы обе десятки, но у Севера осталась бы одна карта: вы смогли бы зайти лишь с одной
        девятки, и он бы вышел. Отдайте джокера — и карт у Севера станет четыре.
  - N take
  - expect: {wins: S, only_win: lead 9♠ 9♥}
  - move: S lead 9♠ 9♥
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: With your hand empty, nothing can be transferred back.
      ru: Карт у вас больше нет, и перевести на вас уже нельзя.
  - N beat 9♠ 9♥ with BJ
  - expect: {over: true, winner: S}
