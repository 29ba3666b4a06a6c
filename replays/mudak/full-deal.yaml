format: 2
game: mudak
title:
  en: One bad flip
  ru: Одна неудача
seats: [S, N]
deck: >-
  4♦ 2♥ Q♠ A♥ K♣ Q♣ 8♠ 2♦ 5♣ 6♣ 3♣ 10♠ 5♠ 3♦ Q♥ 4♥ J♣ 3♥ 10♦ 7♦ 9♥ 8♥ 7♠ 10♥ 9♣
  8♣ 3♠ J♦ 4♠ 10♣ A♣ J♥ 2♣ J♠ 4♣ 7♣ 6♥ A♠ K♠ K♦ 5♥ 6♠ Q♦ K♥ 2♠ 9♠ 5♦ 8♦ 6♦ A♦ 9♦
  7♥
steps:
  - move: S swap 3♣
    note:
      en: Each player gives up the weakest card. Both will come back as the last cards of the stock.
      ru: Оба отдают самую слабую карту. Они вернутся последними картами колоды.
  - N swap 6♣
  - S play 5♣
  - N play 7♦
  - S play 8♠
  - N play 8♥
  - S play 9♥
  - move: N play 2♦
    note:
      en: A ten would also do, but North saves the pair.
      ru: Годилась бы и десятка, но Север бережёт пару.
  - S play 7♠
  - N play 8♣
  - S play 9♣
  - N play J♦
  - move: S play 10♦
    note:
      en: South has nothing above a jack, so the ten is the only safe card.
      ru: Старше валета у Юга ничего нет, так что надёжна только десятка.
  - move: N play 10♠ 10♣ 10♥
    note:
      en: "South's ten stayed on the table, and three more make four: North moves again."
      ru: "Десятка Юга осталась на столе, и с тремя новыми их четыре: Север ходит снова."
  - N play J♠
  - S play A♣
  - N play 2♣
  - S play 3♠
  - N play 4♣
  - S play 4♠
  - N play 6♥
  - S play 7♣
  - N play J♥
  - S play K♦
  - N play K♠
  - S play K♥
  - N play 2♠
  - S play 6♠
  - N play Q♦
  - S play A♠
  - move: N flip 1
    note:
      en: Nothing face up goes on an ace. North gambles and is lucky.
      ru: Ни одна открытая карта на туза не идёт. Север рискует, и удачно.
  - S play 8♦
  - N flip 1
  - S play 9♠
  - move: N flip 1
    note:
      en: The third gamble fails, just after the stock has run out. North has a long reserve to work through, and South has nothing more to draw.
      ru: Третья попытка не удаётся, а колода только что кончилась. Северу разбирать длинный запас, Югу же добирать больше нечего.
  - S play 6♣
  - N play 6♦
  - S play 7♥
  - N play A♣
  - S play A♦
  - N play 2♣
  - move: S flip 1
    note:
      en: Only blind cards are left, and on a two none of them can fail.
      ru: Остались одни закрытые карты, но на двойку пройдёт любая.
  - N play 5♦
  - S flip 1
  - N flip 1
  - move: S flip 1
    note:
      en: Each of North's failures gives South an empty table, where a blind card is safe.
      ru: Каждая неудача Севера оставляет Югу пустой стол, на котором закрытая карта ничем не грозит.
  - N flip 1
  - S flip 1
  - N play 5♥
  - S flip 1
  - N flip 1
  - S flip 1
  - expect: {over: true, winner: S, loser: N}
