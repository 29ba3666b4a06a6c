format: 2
game: podkidnoy
title:
  en: A card from across the table
  ru: Карта с другого конца стола
seats: [W, N, E, S]
position:
  trump: ♦
  hands:
    W: 7♣ A♠
    N: 9♣ J♥ Q♠
    E: 10♠ K♥
    S: 7♥ K♠
steps:
  - W lead 7♣
  - N beat 9♣
  - move: S add 7♥
    note:
      en: South does not sit next to North. Under “neighbours only” this seven would stay in hand.
      ru: Юг Северу не сосед. Играли бы «только соседи» — семёрка осталась бы на руках.
  - N beat J♥
  - expect: {turn: N, discard: 7♣ 9♣ 7♥ J♥}
