format: 2
game: mustamaija
title:
  en: "A spade would have been turned"
  ru: "Открылась бы пика"
seats: [W, N, E]
deck: >-
  3♥ 5♥ 2♣ 8♥ 9♥ 4♣ 6♦ 7♣ 10♦ J♠ K♦ A♥ 2♦ 4♠ J♣ 9♠ 5♠ 7♦
  K♣ 6♣ 2♠ 2♥ 3♠ 3♣ 3♦ 4♦ 4♥ 5♣ 5♦ 6♠ 6♥ 7♠ 7♥ 8♠ 8♣ 8♦
  9♣ 9♦ 10♠ 10♣ 10♥ J♦ J♥ Q♠ Q♣ Q♦ Q♥ K♠ K♥ A♠ A♣ A♦
steps:
  - expect: {turn: W, trump: ♦, stock: 37, hands: {W: 3♥ 8♥ 6♦ J♠ 2♦, N: 5♥ 9♥ 7♣ K♦ 4♠, E: 2♣ 4♣ 10♦ A♥ J♣}}
  - move: W lead 3♥ 8♥
    note:
      en: "The next two cards after the hands were spades, so the seven of diamonds was turned instead. West draws those spades now."
      ru: "Сразу за сданными картами шли две пики, поэтому открыли семёрку бубен. Эти пики Запад сейчас и добирает."
  - expect: {turn: N, stock: 35, hands: {W: 6♦ J♠ 2♦ 5♠ 9♠}}
  - N beat 3♥ with 5♥
  - N beat 8♥ with 9♥
  - expect: {turn: N, stock: 33, hands: {N: 7♣ K♦ 4♠ K♣ 6♣}}
