format: 2
game: stortok
title:
  en: "Three, then two"
  ru: "Три, потом две"
seats: [W, N, E]
deck: >-
  7♣ 9♠ K♦ 10♣ 6♥ J♠ 6♦ Q♣ 8♠ A♠ 8♥ 9♦ 7♠ K♠ J♥ 10♥ Q♦ 6♣
  A♣ 6♠ 7♦ 7♥ 8♣ 8♦ 9♣ 9♥ 10♠ 10♦ J♣ J♦ Q♠ Q♥ K♣ K♥ A♦ A♥
steps:
  - expect: {turn: W, trump: ♥, stock: 21, hands: {W: 7♣ 9♠ K♦ A♠ 8♥, N: 10♣ 6♥ J♠ 9♦ 7♠, E: 6♦ Q♣ 8♠ K♠ J♥}}
  - move: W lead 7♣
    note:
      en: "Hearts are the high trumps, so diamonds are the low."
      ru: "Большой козырь — черви, значит, малый — бубны."
  - N beat 10♣
  - E beat Q♣
  - expect: {turn: E, stock: 18, hands: {W: Q♦ 9♠ K♦ A♠ 8♥, N: 6♣ 6♥ J♠ 9♦ 7♠, E: 6♦ A♣ 8♠ K♠ J♥}}
