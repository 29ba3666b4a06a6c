format: 2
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
  - expect: {turn: S, hands: {W: 9♣ J♣ Q♦ A♠ K♥ A♣, N: 10♠ 10♣ J♦ K♠ Q♥ 10♥}}
    note:
      en: North transferred, but West led the bout, and draws first. North gets the face-up trump.
      ru: Перевёл Север, но начал кон Запад — он и добирает первым. Открытый козырь достаётся Северу.
