format: 1
game: fofany
title:
  en: One bout beaten off, one taken
  ru: Один заход отбит, другой взят
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 8♣ 8♦ Q♥
    N: 10♣ 6♠ 7♦ K♥ 9♣
    E: J♥ 7♣ A♦
steps:
  - refuse: W lead 8♣ Q♥
    rule: bout.lead
  - W lead 8♣ 8♦
  - N beat 8♣ with 10♣
  - refuse: N beat 8♦ with 7♦
    rule: common.beat
  - move: N beat 8♦ with 6♠
    note:
      en: The lowest trump is enough. Beating everything earns North the lead.
      ru: Хватает и младшего козыря. Север отбился, и ход теперь его.
  - N lead K♥
  - move: E take
    note:
      en: East has no higher heart and no trump, and so misses a lead.
      ru: У Востока нет ни старшей червы, ни козыря, и свой ход он пропускает.
  - expect: {turn: W, hands: {E: J♥ 7♣ A♦ K♥}}
