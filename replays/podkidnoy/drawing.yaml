format: 2
game: podkidnoy
title:
  en: The last two cards
  ru: Две последние карты
seats: [W, N, S]
position:
  stock: A♣ 10♥
  hands:
    W: 6♠ 9♣ J♣ Q♦ A♠ K♥
    N: 8♠ 7♦ 10♣ J♦ K♠ 7♥
    S: 6♦ 9♠ 10♦ Q♣ K♣ A♦
steps:
  - W lead 6♠
  - N beat 8♠
  - move: S add 6♦
    note:
      en: Two cards are left in the stock. By throwing in, South gets to draw the face-up trump.
      ru: >-
        В колоде две карты: подкинув, Юг доберёт открытый козырь.
  - N beat 7♦
  - expect: {stock: 0, hands: {W: 9♣ J♣ Q♦ A♠ K♥ A♣, N: 10♣ J♦ K♠ 7♥, S: 9♠ 10♦ Q♣ K♣ A♦ 10♥}}
