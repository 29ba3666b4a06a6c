format: 2
game: knorri
title:
  en: Turn one up, and take one
  ru: Открыл — и взял
seats: [W, N, S]
position:
  table: 4♠ 9♠ Q♠ 2♣ 6♥
  stock: J♠ 3♥ 5♣ A♣
steps:
  - W draw
  - refuse: W take Q♠
    rule: knorri.collect
    note:
      en: The queen is higher than the jack.
      ru: Дама старше валета.
  - expect: {turn: W, legal: [take 4♠, take 9♠]}
  - move: W take 9♠
    note:
      en: Either lower spade will do, and West picks the better.
      ru: Годится любая младшая пика, и Запад выбирает ту, что получше.
  - move: N draw
    note:
      en: There is no lower heart, so the three stays.
      ru: Червей младше тройки нет, и она остаётся на столе.
  - S draw
  - refuse: S draw
    rule: common.word
    note:
      en: South would rather not have these two, but must take.
      ru: Эти карты Югу ни к чему, но брать он обязан.
  - S take 2♣
  - expect: {turn: W, trump: ♦, table: 4♠ Q♠ 6♥ 3♥, hands: {W: J♠ 9♠, N: '', S: 5♣ 2♣}}
