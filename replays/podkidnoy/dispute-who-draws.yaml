format: 2
game: podkidnoy
title:
  en: The turned trump goes to East, not to the defender
  ru: Открытый козырь достаётся Востоку
seats: [W, N, E]
position:
  trump: ♦
  stock: A♠ A♦
  hands:
    W: 7♣ 6♠ 8♠ 10♠ Q♥ K♥
    N: 9♣ J♥ 6♥ 8♥ Q♠ K♠
    E: 7♥ 6♣ 8♣ 10♣ Q♣ K♣
steps:
  - W lead 7♣
  - N beat 9♣
  - E add 7♥
  - move: N beat J♥
    note:
      en: Two cards are left for three players, and the defender is last in line.
      ru: В колоде две карты на троих, а отбивавшийся в очереди последний.
  - expect: {stock: 0, hands: {W: 6♠ 8♠ 10♠ Q♥ K♥ A♠, E: 6♣ 8♣ 10♣ Q♣ K♣ A♦, N: 6♥ 8♥ Q♠ K♠}}
