format: 1
game: perevodnoy
title:
  en: Who draws first
  ru: Кому добирать первым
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
      en: By transferring, North became the attacker, and draws first. West gets the face-up trump.
      ru: Север перевёл, значит, он и добирает первым. Открытый козырь достаётся Западу.
