format: 2
game: s-par-whole
title:
  en: Two out in one bout
  ru: Двое выходят за один кон
seats: [W, N, S]
position:
  trump: ♥
  hands:
    W: 7♣ 7♦
    N: 9♣ 6♥
    S: A♥ A♠ K♦
steps:
  - W lead 7♣ 7♦
  - expect: {out: []}
    note:
      en: West's hand is empty, but the bout has to be finished first.
      ru: Карт у Запада нет, но сначала нужно доиграть кон.
  - N beat 7♣ with 9♣
  - move: N beat 6♥
    note:
      en: West ran out before North, and so wins. South is the fool, with the best cards at the table.
      ru: >-
        Запад положил последнюю карту раньше Севера, он и выиграл. А Юг остался в дураках с лучшими картами за
        столом.
  - expect: {over: true, out: [W, N], winner: W, loser: S}
