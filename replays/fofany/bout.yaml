format: 2
game: fofany
title:
  en: One beats, one takes
  ru: Один отбился, другой взял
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
      en: The lowest trump is enough. North has beaten both eights, and leads next.
      ru: Хватает и младшего козыря. Север отбился, и ход теперь его.
  - N lead K♥
  - move: E take
    note:
      en: East has no higher heart and no trump, so takes the king and loses the lead.
      ru: У Востока нет ни туза червей, ни козыря. Он берёт короля и теряет ход.
  - expect: {turn: W, hands: {E: J♥ 7♣ A♦ K♥}}
