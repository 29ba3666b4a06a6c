format: 2
game: kryt-navalivat
title:
  en: Without the swap
  ru: Без обмена
options: {trump_card: turned}
seats: [S, N]
position:
  hands: {S: 6♠ 7♦ 9♦, N: 8♣ J♦ Q♥}
  stock: 7♥ A♠
steps:
  - refuse: S swap 6♠
    rule: kryt-navalivat.swap
  - expect: {legal: [lead 6♠, lead 7♦, lead 9♦]}
  - S lead 7♦
