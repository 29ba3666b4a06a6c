format: 2
game: podkidnoy
title:
  en: A throw-in is passed on
  ru: Подкинутую карту переводят
seats: [W, N, S]
options: {transfer: true, late_transfer: true}
position:
  trump: ♥
  hands:
    W: 8♠ 10♦ K♣
    N: 10♠ 10♣ 6♦
    S: 7♣ 7♦ 9♠
steps:
  - W lead 8♠
  - N beat 10♠
  - W add 10♦
  - move: N transfer 10♣
    note:
      en: North has begun to defend, but the ten of diamonds is new, and may be passed on.
      ru: Север уже начал отбиваться, но бубновая десятка — новая карта, и её можно перевести.
  - move: S take
    note:
      en: South takes the beaten pair too.
      ru: Юг забирает и побитую пару.
  - expect: {hands: {S: 7♣ 7♦ 9♠ 8♠ 10♠ 10♦ 10♣}}
