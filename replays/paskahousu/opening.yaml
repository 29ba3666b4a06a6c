format: 2
game: paskahousu
title:
  en: Who has most fours?
  ru: У кого больше четвёрок?
seats: [W, N, E]
position:
  opening: true
  hands: {W: 4♣ 2♠ 2♦ 9♥ K♣, N: 4♦ 4♥ 8♠ J♦ A♣, E: 5♠ 5♣ 5♦ 7♥ Q♠}
  stock: 6♥ 10♣ 3♠
steps:
  - expect: {turn: N, legal: [play 4♦ 4♥]}
  - refuse: W play 4♣
    rule: common.turn
    note:
      en: Nobody has a three, and twos are high. West has one four, but North has two.
      ru: Троек ни у кого нет, а двойки — старшие. У Запада одна четвёрка, а у Севера две.
  - refuse: N play 4♦
    rule: paskahousu.first
  - refuse: N draw
    rule: paskahousu.first
  - N play 4♦ 4♥
  - expect: {turn: E, stock: 1, hands: {N: 6♥ 8♠ 10♣ J♦ A♣}}
  - move: E play 5♠ 5♣
    note:
      en: After the first move a player may hold some of a rank back.
      ru: После первого хода класть все равные карты необязательно.
  - expect: {stock: 0, hands: {E: 3♠ 5♦ 7♥ Q♠}}
