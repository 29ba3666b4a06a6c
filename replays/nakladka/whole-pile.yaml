format: 2
game: nakladka
title:
  en: South takes the pile
  ru: Юг берёт всё
seats: [W, N, E, S]
position:
  trump: ♦
  hands:
    W: 6♣ A♣ 7♥
    N: 8♣ Q♦ 9♠
    E: 9♣ K♣ 10♥
    S: 10♣ 8♥ 6♠
steps:
  - W lead 6♣
  - N beat 8♣
  - note:
      en: What if East beats with the nine?
      ru: А если Восток побьёт девяткой?
    try:
      - E beat 9♣
      - move: S beat 10♣
        note:
          en: The nine lets South close the round and gain the lead.
          ru: Девятка позволяет Югу закрыть круг и получить ход.
      - expect: {turn: S, discard: 6♣ 8♣ 9♣ 10♣}
  - move: E beat K♣
    note:
      en: "East plays high on purpose: it is South who has to beat the king."
      ru: "Восток нарочно бьёт крупной картой: короля придётся бить Югу."
  - expect: {legal: [take]}
  - move: S take
    note:
      en: South has no higher club and no trump, and takes all three cards.
      ru: У Юга нет ни туза треф, ни козыря. Он берёт все три карты.
  - expect: {turn: W, table: "", hands: {S: 10♣ 8♥ 6♠ 6♣ 8♣ K♣}}
