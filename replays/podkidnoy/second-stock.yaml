format: 2
game: podkidnoy
title:
  en: The discard comes back
  ru: Отбой возвращается
seats: [S, N]
options:
  endless: true
position:
  trump: ♥
  discard: 6♣ A♣
  hands:
    S: 7♠ 8♦ 10♦ J♣ Q♥ K♠
    N: 9♠ 6♦ 8♣ 10♥ J♦ A♠
steps:
  - S lead 7♠
  - N beat 9♠
  - expect: {stock: 2, discard: "", hands: {S: 6♣ 8♦ 10♦ J♣ Q♥ K♠, N: A♣ 6♦ 8♣ 10♥ J♦ A♠}}
    note:
      en: The oldest discards are drawn first. The two cards just played are next in line.
      ru: Первыми берут карты, которые ушли в отбой раньше. Две только что сыгранные — на очереди.
