format: 2
game: perevodnoy
title:
  en: Round the table
  ru: По кругу
seats: [W, N, S]
position:
  trump: ♥
  hands:
    W: 9♠ K♣ 7♦ Q♠
    N: 9♦ 6♣ 10♣
    S: 9♣ J♠ 8♦
steps:
  - W lead 9♠
  - refuse: N transfer 10♣
    rule: durak.transfer
    note:
      en: Only a nine transfers a nine.
      ru: Девятку переводят только девяткой.
  - move: N transfer 9♦
    note:
      en: North cannot beat the nine, and now need not.
      ru: Побить девятку Северу нечем — но теперь и не нужно.
  - move: S transfer 9♣
    note:
      en: A transferred attack can be transferred again, even to the player who began it.
      ru: Переведённый ход можно перевести дальше, даже на того, кто его начал.
  - W take
  - expect: {turn: N, hands: {W: 9♠ 9♦ 9♣ K♣ 7♦ Q♠}}
    note:
      en: West led one nine and gets back three.
      ru: Запад пошёл одной девяткой, а получил обратно три.
