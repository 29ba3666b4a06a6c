format: 1
game: perevodnoy
title:
  en: The defender draws last
  ru: Отбивавшийся добирает последним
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
      en: With two cards in the stock, throwing in earns South the turned trump.
      ru: В колоде две карты, так что, подкинув, Юг получит открытого козыря.
  - N beat 7♦
  - expect: {stock: 0, hands: {W: 9♣ J♣ Q♦ A♠ K♥ A♣, N: 10♣ J♦ K♠ 7♥, S: 9♠ 10♦ Q♣ K♣ A♦ 10♥}}
