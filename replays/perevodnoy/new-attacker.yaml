format: 1
game: perevodnoy
title:
  en: Whoever transfers is the attacker
  ru: Кто перевёл, тот и ходил
seats: [W, N, S]
position:
  stock: A♣ 10♥
  hands:
    W: 6♠ 9♣ J♣ Q♦ A♠ K♥
    N: 6♦ 10♠ 10♣ J♦ K♠ Q♥
    S: 8♠ 7♦ 10♦ Q♣ K♣ A♦
steps:
  - W lead 6♠
  - N transfer 6♦
  - S beat 6♠ with 8♠
  - S beat 7♦
  - expect: {turn: S, hands: {N: 10♠ 10♣ J♦ K♠ Q♥ A♣, W: 9♣ J♣ Q♦ A♠ K♥ 10♥}}
    note:
      en: North, not West, draws first, so the turned trump goes to West.
      ru: Первым добирает уже не Запад, а Север, поэтому открытый козырь достаётся Западу.
