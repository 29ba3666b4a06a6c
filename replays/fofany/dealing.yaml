format: 2
game: fofany
title:
  en: Six cards each
  ru: По шесть карт
seats: [W, N, E]
deck: >-
  10♠ K♠ J♥ J♣ 10♣ A♥ 6♦ 10♦ K♥ 8♦ 6♠ 7♠ 9♦ 7♥ Q♣ 8♥ 9♠ 9♣ 9♥ K♦ 10♥ 6♣ K♣ 7♦ J♠ 8♠ 8♣ J♦
  Q♦ A♠ A♣ Q♥ Q♠ A♦ 7♣ 6♥
steps:
  - expect: {trump: ♥, stock: 18, turn: W}
    note:
      en: Half the pack is dealt. The turned nine will be the last card drawn.
      ru: Сдана половина колоды. Открытую девятку возьмут последней.
