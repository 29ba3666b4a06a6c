format: 2
game: shithead
title:
  en: A king on the pile
  ru: В стопке король
seats: [N, S]
position:
  hands:
    N: 9♣ 9♦ J♦
    S: 2♦ 4♦
  pile: 2♣ K♣
  lead: S
steps:
  - expect: {wins: S, only_win: take}
  - move: S take
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        Play the two, and your four is stranded under North's next card. The pile holds just what you lack: a
        king to stop North, and a second two, which goes out with the first.
      ru: >-
        Положите двойку — и четвёрку будет некуда деть. А в стопке как раз то, чего вам не хватает: король,
        чтобы остановить соперника, и вторая двойка, которая уйдёт вместе с первой.
  - N play 9♣ 9♦
  - expect: {wins: S, only_win: play K♣}
  - move: S play K♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: The jack is too low, so the pile will be empty for you.
      ru: Валет мал, так что новую стопку начнёте вы.
  - N take
  - expect: {wins: S, only_win: play 4♦}
  - move: S play 4♦
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: The worst card goes while it can. The twos will go on anything.
      ru: Худшую карту сбывают, пока можно. Двойки лягут на что угодно.
  - N play K♣
  - S play 2♣ 2♦
  - expect: {over: true, winner: S}
