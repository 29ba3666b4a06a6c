format: 2
game: forced-throw-in
title:
  en: Out by throwing in
  ru: Подкинул — и вышел
seats: [W, N, S]
position:
  trump: ♣
  hands:
    W: 8♦ A♣
    N: 10♦ J♥
    S: 8♥
steps:
  - try:
      - W lead A♣
      - N take
      - expect: {turn: S, out: []}
    note:
      en: Had West led the ace, South would still be holding that eight.
      ru: Пойди Запад тузом, Юг остался бы со своей восьмёркой.
  - W lead 8♦
  - move: S add 8♥
    note:
      en: South's last card goes without South leading or beating.
      ru: Юг избавляется от последней карты, хотя не ходил и не отбивался.
  - N beat 8♦ with 10♦
  - move: N beat J♥
    note:
      en: South ran out before North, and wins. West is the fool, ace of trumps and all.
      ru: >-
        У Юга карты кончились раньше, чем у Севера: он и выиграл. А Запад остался в дураках с козырным тузом.
  - expect: {over: true, out: [S, N], winner: S, loser: W}
