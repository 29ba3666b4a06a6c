format: 2
game: podkidnoy
title:
  en: Not enough for everyone
  ru: На всех не хватило
seats: [W, N, E, S]
position:
  stock: A♣ 10♥
  hands:
    W: 6♠ 9♣ J♣ Q♦ A♠ K♥
    N: 8♠ 7♦ 7♣ J♦ K♠ 9♥
    E: 6♦ 9♠ 10♦ Q♣ K♣ A♦
    S: 6♣ 9♦ 10♠ J♠ Q♠ K♦
steps:
  - W lead 6♠
  - N beat 8♠
  - E add 6♦
  - N beat 7♦
  - S add 6♣
  - move: N beat 7♣
    note:
      en: Drawing goes clockwise from West, so the stock runs out before South's turn.
      ru: Добирают по часовой стрелке, начиная с Запада, и до Юга очередь не доходит.
  - expect: {stock: 0, hands: {W: 9♣ J♣ Q♦ A♠ K♥ A♣, E: 9♠ 10♦ Q♣ K♣ A♦ 10♥, S: 9♦ 10♠ J♠ Q♠ K♦}}
