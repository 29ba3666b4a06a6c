format: 2
game: kryt-navalivat
title:
  en: One, three or all
  ru: Одна, три или все
seats: [S, N]
position:
  trump: ♥
  pile: 6♣ 7♣ 8♦ 10♦ 7♠ 9♠ J♣
  hands: {S: 6♠ 8♠, N: 7♥ K♥ A♥ Q♠ 6♦}
steps:
  - refuse: S take all
    rule: kryt-navalivat.take
  - move: S take
    note:
      en: A plain card is taken alone.
      ru: Простую карту берут одну.
  - expect: {turn: N, table: 6♣ 7♣ 8♦ 10♦ 7♠ 9♠, hands: {S: 6♠ 8♠ J♣}}
    note:
      en: Now North faces the card that was under it.
      ru: Теперь Северу бить карту, которая лежала под ней.
  - N beat Q♠
  - N add 7♥
  - move: S take
    note:
      en: A trump brings two more cards with it.
      ru: Козырь тянет за собой ещё две карты.
  - expect: {table: 6♣ 7♣ 8♦ 10♦ 7♠, hands: {S: 6♠ 8♠ J♣ 9♠ Q♠ 7♥}}
  - N beat K♥
  - N add A♥
  - move: S take
    note:
      en: The ace of trumps costs the whole pile.
      ru: За козырного туза берут всю кучу.
  - expect: {turn: N, legal: [lead 6♦], hands: {S: 6♠ 8♠ J♣ 9♠ Q♠ 7♥ 6♣ 7♣ 8♦ 10♦ 7♠ K♥ A♥}}
