format: 2
game: shithead
title:
  en: Tens kept for last
  ru: Десятки напоследок
seats: [S, N]
deck: >-
  J♣ 8♣ 3♦ 4♥ 6♦ J♥ 7♦ 2♣ K♣ 5♥ 8♥ 9♣ 6♣ 5♠ 10♦ 6♠ 3♣ 5♦ A♦ 6♥ 7♣ 2♠ 4♦ 2♥ 2♦ 4♠
  4♣ A♣ 7♥ 3♠ 9♥ A♠ 9♦ 10♥ 3♥ 10♠ 7♠ Q♥ 8♦ 9♠ Q♣ Q♠ K♥ 10♣ K♦ A♥ 5♣ 8♠ J♦ K♠ Q♦
  J♠
steps:
  - move: S expose 8♥ 10♦ K♣
    note:
      en: South puts the three best cards by for the ending.
      ru: Три лучшие карты Юг откладывает на конец игры.
  - move: N expose 2♣ 6♠ 9♣
    note:
      en: North keeps three fives in hand to shed in one move, but is left with a weak six in the row.
      ru: Север оставляет на руках три пятёрки, чтобы сбросить их разом, но в ряду оказывается слабая шестёрка.
  - S play 3♣
  - N play 5♠ 5♦ 5♥
  - S play 6♣
  - N play 6♥
  - S play 7♦
  - N play 7♣
  - S play A♦
  - move: N play 2♠ 2♥
    note:
      en: One two would have been enough; the second could have been saved.
      ru: Хватило бы и одной двойки, вторую можно было приберечь.
  - S play 4♣ 4♦
  - N play 4♠
  - S play 9♥
  - N play A♠ A♣
  - S play 2♦
  - N play 3♥
  - S play 3♠
  - N play 7♠ 7♥
  - S play 9♦
  - N play 9♠
  - S play Q♣ Q♥
  - N play Q♠
  - S play K♥
  - N play K♦
  - move: S play A♥
    note:
      en: South plays the ace and keeps both tens.
      ru: Юг кладёт туза и бережёт обе десятки.
  - move: N play 10♥
    note:
      en: Without this ten North would have picked up thirty cards.
      ru: Без этой десятки Северу пришлось бы взять тридцать карт.
  - N play 5♣
  - S play 8♠
  - N play 8♦
  - S play Q♦
  - N play K♠
  - move: S play 10♠ 10♣
    note:
      en: The hand is gone, and South moves again, now from the face-up row.
      ru: Рука пуста, а ход снова у Юга — теперь уже из открытого ряда.
  - S play 8♥
  - N play J♠ J♦
  - S play K♣
  - N play 2♣
  - move: S play 10♦
    note:
      en: The ten is kept for last so that the first blind card falls on an empty table.
      ru: Десятка оставлена напоследок, чтобы первая закрытая карта легла на пустой стол.
  - S flip 1
  - move: N take 6♠
    note:
      en: Neither the six nor the nine goes on a jack.
      ru: На валета не идёт ни шестёрка, ни девятка.
  - S flip 1
  - move: N play 6♠
    note:
      en: "This is the mistake: the jack would have made South's last card much more likely to fail."
      ru: "Вот и ошибка: на валета последняя карта Юга прошла бы с куда меньшей вероятностью."
  - S flip 1
  - expect: {over: true, winner: S, loser: N}
