format: 2
game: podkidnoy
title:
  en: One rank at a time
  ru: По одному достоинству
seats: [S, N]
options: {throw_in: one-rank}
position:
  trump: ♥
  hands:
    S: 7♠ 7♦ 10♣ K♠
    N: 10♠ 9♦ A♣ 6♣
steps:
  - S lead 7♠
  - N beat 10♠
  - refuse: S add 7♦ 10♣
    rule: durak.throw-in
    note:
      en: Both ranks are there, but at this table they go in one at a time.
      ru: Подходят обе карты, но за этим столом разные достоинства подкидывают по очереди.
  - S add 7♦
  - N beat 9♦
  - S add 10♣
  - N beat A♣
  - expect: {turn: N, discard: 7♠ 10♠ 7♦ 9♦ 10♣ A♣}
