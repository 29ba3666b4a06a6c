format: 2
game: redudu
title:
  en: Your own stock first
  ru: Сначала из своей колоды
seats: [S, N]
position:
  stock: 4♠
  stocks: {S: Q♦, N: 2♣ 3♦ J♠ K♣ 8♥}
  hands:
    S: 5♣ 5♦ 5♥ 7♠ Q♣ K♥ A♦
    N: 6♣ 9♦ 10♥ 2♠ 3♠ J♣ J♦
steps:
  - S lead 5♣ 5♦ 5♥
  - N beat 5♣ with 6♣
  - N beat 5♦ with 9♦
  - N beat 5♥ with 10♥
  - expect: {stock: 0, stocks: {S: 0, N: 2}, hands: {S: 7♠ Q♣ K♥ A♦ Q♦ 4♠}}
    note:
      en: >-
        South is a card short, and stays so: what is left belongs to North.
      ru: >-
        Югу не хватило одной карты, и взять её негде: оставшаяся колода принадлежит Северу.
