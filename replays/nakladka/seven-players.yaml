format: 2
game: nakladka
title:
  en: Seven players
  ru: Всемером
seats: [I, II, III, IV, V, VI, VII]
position:
  trump: ♥
  hands: {I: 2♣ 9♦, II: 4♣ 3♠, III: 5♣ J♦, IV: 8♣ 7♠, V: J♣ 2♦, VI: K♣ 5♠, VII: 3♥ 6♦}
steps:
  - move: I lead 2♣
    note:
      en: Seven players use the full pack, and it takes seven cards to close a round.
      ru: Всемером играют полной колодой, а круг закрывает только седьмая карта.
  - II beat 4♣
  - III beat 5♣
  - IV beat 8♣
  - V beat J♣
  - VI beat K♣
  - VII beat 3♥
  - expect: {turn: VII, table: ""}
