format: 1
game: forced-throw-in
title:
  en: Going out on another's lead
  ru: Выйти на чужом ходу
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
      en: The ace would have left South's card where it was.
      ru: Пойди Запад тузом, Юг остался бы при своей карте.
  - W lead 8♦
  - move: S add 8♥
    note:
      en: South gets rid of a last card without either leading or beating.
      ru: Юг избавляется от последней карты, хотя не ходил и не отбивался.
  - N beat 8♦ with 10♦
  - move: N beat J♥
    note:
      en: South's hand emptied before North's. West is the fool, ace of trumps and all.
      ru: У Юга карты кончились раньше, чем у Севера. А Запад остался в дураках с козырным тузом.
  - expect: {over: true, out: [S, N], winner: S, loser: W}
