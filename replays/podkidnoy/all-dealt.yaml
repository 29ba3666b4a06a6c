format: 2
game: podkidnoy
title:
  en: Nothing left for a stock
  ru: На колоду не осталось
seats: [W, N, E, S]
options:
  pack: 24
deck: >-
  9♠ 10♠ J♠ Q♠ K♠ A♠ 9♣ 10♣ J♣ Q♣ K♣ A♣ 9♦ 10♦ J♦ Q♦ 10♥ J♥ 9♥ A♥ K♦ Q♥ A♦ K♥
steps:
  - expect: {trump: ♥, stock: 0, turn: E, hands: {S: Q♠ 10♣ A♣ Q♦ A♥ K♥}}
    note:
      en: Four players take all 24 cards, so the dealer's last card shows trumps.
      ru: Вчетвером расходятся все 24 карты, и козыря показывает последняя карта сдающего.
  - E lead 9♣
