format: 2
game: panjpar
title:
  en: "One, three or five"
  ru: "Одна, три или пять"
seats: [S, N]
position:
  trump: ♥
  hands: {S: 2♣ 2♦ 5♠ 5♣ 9♦ K♠, N: 3♣ 4♦ 7♠ J♣ Q♦ 3♥}
steps:
  - refuse: S lead 2♣ 2♦
    rule: prostoy.lead
    note:
      en: "A pair needs a third card."
      ru: "К паре нужна третья карта."
  - refuse: S lead 2♣ 5♠ 9♦
    rule: prostoy.lead
    note:
      en: "Three cards must include a pair."
      ru: "Среди трёх карт должна быть пара."
  - refuse: S lead 2♣ 2♦ 5♠ 5♣
    rule: prostoy.lead
  - move: S lead 2♣ 2♦ 5♠ 5♣ 9♦
    note:
      en: "Two pairs carry the nine with them."
      ru: "С двумя парами уходит и девятка."
  - refuse: N beat 5♣ with 3♣
    rule: common.beat
  - N beat 2♣ with 3♣
  - N beat 2♦ with 4♦
  - N beat 5♠ with 7♠
  - N beat 5♣ with J♣
  - move: N beat 9♦ with Q♦
    note:
      en: "All five are beaten, and the lead is North's."
      ru: "Все пять побиты, ход переходит к Северу."
  - expect: {turn: N, discard: 2♣ 2♦ 5♠ 5♣ 9♦ 3♣ 4♦ 7♠ J♣ Q♦}
