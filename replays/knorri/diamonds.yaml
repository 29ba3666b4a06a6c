format: 2
game: knorri
title:
  en: What a diamond takes
  ru: Что берёт бубна
seats: [W, N, S]
position:
  table: 5♦ A♠ K♥ 2♣
  stock: 8♦ 3♦ 2♦ 4♦ 7♣
steps:
  - W draw
  - refuse: W take A♠
    rule: knorri.collect
    note:
      en: A lower diamond lies there, so it comes first.
      ru: На столе есть младшая бубна — сначала берут её.
  - W take 5♦
  - N draw
  - expect: {legal: [take K♥, take A♠]}
  - move: N take A♠
    note:
      en: With no lower diamond, even a three takes an ace.
      ru: Младших бубен нет, и даже тройка берёт туза.
  - S draw
  - S take K♥
  - move: W draw
    note:
      en: Only a club is left, and no diamond takes that.
      ru: Осталась одна трефа, а её бубной не взять.
  - expect: {turn: N, table: 2♣ 4♦}
