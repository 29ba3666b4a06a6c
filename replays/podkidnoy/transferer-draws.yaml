format: 2
game: podkidnoy
title:
  en: The last card goes to whoever transferred
  ru: Последняя карта — тому, кто перевёл
seats: [W, N, S]
options: {transfer: true, refill: transferer}
position:
  hands:
    W: 9♠ K♣
    N: 9♦ 6♣
    S: 7♠ 8♦ 8♣
  stock: A♥
steps:
  - W lead 9♠
  - N transfer 9♦
  - move: S take
    note:
      en: West led, but North transferred, and at this table draws first.
      ru: Ходил Запад, но перевёл Север, и за этим столом он добирает первым.
  - expect: {hands: {W: K♣, N: 6♣ A♥}}
