format: 2
game: podkidnoy
title:
  en: Three queens
  ru: Три дамы
seats: [N, S]
position:
  trump: ♥
  hands:
    N: J♠ A♠ Q♣ 10♥
    S: 10♠ Q♠ A♣ Q♥
  lead: S
steps:
  - expect: {wins: S, only_win: lead Q♠}
  - move: S lead Q♠
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        Split the queens. North can beat this one only with an ace or a ten, and you hold one of each to throw
        in.
      ru: >-
        Дам надо разлучить. Эту Север может побить только тузом или десяткой, а у вас есть что подкинуть и к
        тому, и к другой.
  - N take
  - expect: {wins: S, only_win: pass}
  - move: S pass
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: >-
        Do not throw the other queen after it: it is the highest trump left.
      ru: >-
        Вторую даму вдогонку не отдавайте: это старший из оставшихся козырей.
  - expect: {wins: S, only_win: lead A♣}
  - move: S lead A♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: Only the ten of trumps beats it, and that lets your own ten in.
      ru: Туза бьёт только козырная десятка, а к ней подойдёт ваша.
  - N beat 10♥
  - expect: {wins: S, only_win: add 10♠}
  - move: S add 10♠
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
  - N beat 10♠ with J♠
  - N lead Q♠
  - S beat Q♥
  - expect: {over: true, winner: S}
