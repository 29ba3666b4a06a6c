format: 2
game: prostoy
title:
  en: The stock runs out
  ru: Колода кончается
seats: [S, N]
position:
  trump: ♥
  stock: 7♠ 10♣ J♦ A♥
  hands:
    S: 6♣ 6♦ 9♠ K♣ A♦
    N: 8♣ 10♦ J♠ Q♣ 7♦
steps:
  - move: S lead 6♣ 6♦ 9♠
    note:
      en: >-
        Four cards are left in the stock, the ace of trumps last. South will draw three, so North gets the ace
        by beating this lead.
      ru: >-
        В колоде четыре карты, последняя — козырной туз. Юг доберёт три, так что, отбившись, Север получит
        туза.
  - try:
      - N take
      - expect: {stock: 1, hands: {S: K♣ A♦ 7♠ 10♣ J♦}}
    note:
      en: After taking, North would hold eight cards and draw none.
      ru: Если взять, у Севера будет восемь карт, и добирать он не станет.
  - N beat 6♣ with 8♣
  - N beat 6♦ with 7♦
  - N beat J♠
  - expect: {stock: 0, hands: {S: K♣ A♦ 7♠ 10♣ J♦, N: 10♦ Q♣ A♥}}
    note:
      en: The defender draws last, and only one card is left.
      ru: "Кто отбивался, добирает последним: Северу досталась всего одна карта."
