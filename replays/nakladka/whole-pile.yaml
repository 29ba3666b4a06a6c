format: 1
game: nakladka
title:
  en: South takes everything
  ru: Юг забирает всё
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
      en: East could beat more cheaply.
      ru: Восток мог бы побить и подешевле.
    try:
      - E beat 9♣
      - move: S beat 10♣
        note:
          en: The nine lets South close the round and gain the lead.
          ru: Девятка позволяет Югу закрыть круг и получить ход.
      - expect: {turn: S, discard: 6♣ 8♣ 9♣ 10♣}
  - move: E beat K♣
    note:
      en: "A high card is a weapon here: it is South who must beat it."
      ru: "Крупная карта здесь — оружие: бить её придётся Югу."
  - expect: {legal: [take]}
  - move: S take
    note:
      en: In Round Durak this would cost only the six. Here South's hand doubles.
      ru: В круговом дураке Юг отделался бы шестёркой. Здесь карт у него становится вдвое больше.
  - expect: {turn: W, table: "", hands: {S: 10♣ 8♥ 6♠ 6♣ 8♣ K♣}}
