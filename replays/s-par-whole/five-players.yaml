format: 2
game: s-par-whole
title:
  en: Five players, forty cards
  ru: Впятером — сорок карт
seats: [I, II, III, IV, V]
deck: >-
  5♠ 6♠ 7♠ 8♠ 9♠ 5♣ 10♣ 7♣ 8♣ 9♣ J♦ 6♦ 7♦ 8♦ 5♦ 10♥ 6♥ 7♥ 8♥ 9♥
  10♠ J♠ Q♠ K♠ A♠ 6♣ J♣ Q♣ K♣ A♣ 10♦ 9♦ Q♦ K♦ A♦ Q♥ J♥ A♥ K♥ 5♥
steps:
  - expect: {trump: ♥, hands: {I: 5♠ 5♣ J♦ 10♥ 10♠ 6♣ 10♦ Q♥}}
    note:
      en: With the fives added, everyone gets eight cards.
      ru: С пятёрками каждому достаётся ровно по восемь карт.
  - I lead 5♠ 5♣
  - II beat 5♠ with 6♠
  - II beat 10♣
