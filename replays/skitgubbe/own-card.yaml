format: 2
game: skitgubbe
title:
  en: Facing your own card
  ru: Бить приходится свою
seats: [W, N, S]
position:
  trump: ♣
  hands:
    W: 5♦ J♦ 3♠
    N: 9♦ 2♣ 8♠
    S: 6♥ 10♠
steps:
  - W lead 5♦
  - N beat 9♦
  - refuse: S beat 10♠
    rule: common.beat
    note:
      en: A higher rank is no longer enough.
      ru: Одного старшинства теперь мало.
  - move: S take
    note:
      en: Only the nine goes, and West is looking at the five again.
      ru: Уходит только девятка, и перед Западом снова его пятёрка.
  - expect: {turn: W, table: 5♦, hands: {S: 6♥ 10♠ 9♦}}
  - try:
      - W take
      - expect: {turn: N, table: ''}
    note:
      en: West could take it back. Then North would lead.
      ru: Запад мог бы забрать её обратно. Тогда ходил бы Север.
  - W beat J♦
  - move: N beat 2♣
    note:
      en: "Three cards for three players: the pile goes, and North leads."
      ru: "Три карты на троих: стопка уходит в отбой, и ходит Север."
  - expect: {turn: N, table: '', discard: 5♦ J♦ 2♣}
