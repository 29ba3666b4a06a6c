format: 2
game: paskahousu
title:
  en: Stuck with court cards
  ru: С картинками на руках
seats: [S, N]
deck: >-
  K♠ 3♦ A♥ 2♠ 8♠ 2♦ 7♦ 5♠ 10♥ Q♦ 3♣ 9♣ 8♣ J♣ A♠ J♦ 8♥ 2♥ 3♥ K♥ A♦ 4♠ 5♣ 7♣ 9♥ A♣ 7♥ 2♣ 5♥
  6♠ 4♣ 8♦ 6♥ 3♠ 6♦ 9♠ K♦ Q♥ 7♠ 10♠ J♥ K♣ 4♥ 10♣ 10♦ Q♣ 9♦ 6♣ 5♦ Q♠ 4♦ J♠
steps:
  - move: S play 3♦
    note:
      en: South has the only three.
      ru: Единственная тройка — у Юга.
  - expect: {turn: N, stock: 41, hands: {S: 2♦ 3♣ 8♠ 10♥ K♠, N: 2♠ 5♠ 7♦ Q♦ A♥}}
  - N play 5♠
  - S play 8♠
  - N play 9♣
  - move: S play 10♥
    note:
      en: The ten clears the pile, and South can start again from a three.
      ru: Десятка убирает стопку, и Юг может снова начать с тройки.
  - S play 3♣
  - N play 7♦
  - S play 8♣
  - N play 8♥
  - S play J♦
  - N play J♣
  - S play K♠ K♥
  - move: N play A♦ A♥
    note:
      en: Aces do the same on court cards.
      ru: На картинках то же самое делают тузы.
  - N play 3♥
  - S play 4♠
  - N play 7♣
  - S play 7♥
  - N play 9♥
  - move: S play 2♦
    note:
      en: An ace does not go on a nine, so South begins a duel of twos.
      ru: Туз на девятку не идёт, и Юг затевает дуэль двоек.
  - N play 2♠
  - S play 2♥
  - move: N play 2♣
    note:
      en: The fourth two burns the pile.
      ru: Четвёртая двойка сжигает стопку.
  - N play 3♠
  - S play 4♣
  - N play 6♠ 6♦
  - S play 6♥
  - N play 8♦
  - S play 9♠
  - N play 10♠
  - N play K♦
  - S play A♠
  - S play 5♣ 5♥
  - move: N draw
    note:
      en: North has a four and high cards, and none of them goes on a five. The stock comes to the rescue.
      ru: У Севера четвёрка и крупные карты, и на пятёрку не идёт ни одна. Выручает колода.
  - S play 10♣ 10♦
  - S play 5♦
  - move: N draw
    note:
      en: The same trouble, and this time no luck.
      ru: Та же беда, и на этот раз не везёт.
  - S play 6♣
  - N take
  - S play 7♠
  - N play Q♦ Q♥
  - move: S play Q♠ Q♣
    note:
      en: Four queens clear the way for the last two jacks.
      ru: Четыре дамы расчищают стол для двух последних валетов.
  - S play J♠ J♥
  - expect: {winner: S, loser: N}
