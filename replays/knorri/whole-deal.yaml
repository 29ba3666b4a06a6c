format: 2
game: knorri
title:
  en: Five clubs in a row
  ru: Пять треф подряд
seats: [S, W, E]
deck: >-
  9♥ 6♥ 8♠ 5♦ 4♥ 6♣ 3♣ 10♥ A♠ J♣ 7♥ 6♦ K♣ 2♥ 2♠ 3♥ 9♣ 7♦ 5♠ 5♥ K♥ 8♥
  2♦ 5♣ 8♣ 10♠ 7♣ 10♦ Q♣ 10♣ Q♦ J♦ 9♠ 9♦ A♥ 4♠ K♠ 3♠ J♥ 8♦ 2♣ 4♦ J♠ 7♠
  3♦ Q♠ A♦ 6♠ 4♣ A♣ Q♥ K♦
steps:
  - S draw
  - move: S take 6♣
    note:
      en: The jack could take the three or the six, and South picks the higher.
      ru: Валетом можно взять тройку или шестёрку, и Юг выбирает ту, что старше.
  - W draw
  - W take 6♥
  - E draw
  - E take 5♦
  - S draw
  - S take 3♣
  - W draw
  - E draw
  - S draw
  - S take 2♥
  - W draw
  - E draw
  - move: E take A♠
    note:
      en: No diamond lies on the table, so the seven of trumps takes an ace.
      ru: Бубен на столе нет, и козырная семёрка берёт туза.
  - S draw
  - S take 2♠
  - W draw
  - W take 4♥
  - E draw
  - E take 10♥
  - S draw
  - W draw
  - W take 9♥
  - E draw
  - S draw
  - S take 5♣
  - W draw
  - W take 8♠
  - E draw
  - S draw
  - S take 8♥
  - W draw
  - W take 9♣
  - E draw
  - E take 7♣
  - S draw
  - W draw
  - E draw
  - S draw
  - S take 9♠
  - W draw
  - E draw
  - S draw
  - S take 4♠
  - W draw
  - E draw
  - S draw
  - S take A♥
  - W draw
  - E draw
  - E take J♥
  - S draw
  - S take 3♠
  - W draw
  - E draw
  - E take 7♠
  - S draw
  - W draw
  - W take Q♦
  - E draw
  - S draw
  - S take 2♣
  - W draw
  - E draw
  - S draw
  - move: S take J♦
    note:
      en: South takes last, and gets all that is left on the table.
      ru: Юг берёт последним, и весь остаток достаётся ему.
  - move: S lead 2♣ 3♣ 4♣ 5♣ 6♣
    note:
      en: Five cards go in one play.
      ru: Пять карт уходят за один ход.
  - W beat 9♣
  - E beat 10♣
  - E lead 7♠
  - S beat 9♠
  - W beat 10♠
  - W lead 4♥
  - E beat 10♥
  - S beat Q♥
  - S lead 2♠
  - W beat 8♠
  - E beat A♠
  - E lead 7♣
  - S beat 8♣
  - W beat Q♣
  - W lead 5♥
  - E beat J♥
  - S beat A♥
  - S lead 2♥
  - W beat 6♥
  - E beat K♥
  - E lead 3♦
  - S beat 8♦
  - W beat Q♦
  - W lead 7♥
  - E beat 4♦
  - S beat 9♦
  - S lead 3♠
  - W beat 2♦
  - E beat 5♦
  - E lead 6♦
  - S beat 10♦
  - W beat A♦
  - W lead 9♥
  - E beat 7♦
  - expect: {over: true, loser: S}
