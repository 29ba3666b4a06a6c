format: 2
game: perevodnoy
title:
  en: Everyone joins in
  ru: Подкидывают все
seats: [W, N, E, S]
options:
  throwers: all
position:
  trump: ♥
  hands:
    W: 7♠ K♦
    N: 10♠ Q♣ J♦ A♣
    E: 7♣ 9♥
    S: 10♦ 8♠
steps:
  - W lead 7♠
  - N beat 10♠
  - move: E add 7♣
    note:
      en: West has nothing to throw in, so it is East's turn.
      ru: Западу подкинуть нечего, и очередь идёт дальше по часовой стрелке.
  - N beat Q♣
  - move: S add 10♦
    note:
      en: South may throw in from across the table too.
      ru: Подкинуть можно и через стол.
  - N beat J♦
  - expect: {turn: N, hands: {N: A♣}}
