format: 2
game: redudu
title:
  en: The last card goes to whoever transferred
  ru: Последняя карта — тому, кто перевёл
options: {refill: transferer}
seats: [W, N, E]
position:
  trump: ♠
  trumps: {W: ♦, N: ♥, E: ♣}
  stock: A♠
  hands:
    W: 9♣ K♥
    N: 9♦ 4♣
    E: 3♥ 5♦ 7♥
steps:
  - W lead 9♣
  - N transfer 9♦
  - move: E take
    note:
      en: West led, but North transferred, and at this table draws first.
      ru: Ходил Запад, но перевёл Север, и за этим столом он добирает первым.
  - expect: {hands: {W: K♥, N: 4♣ A♠}}
