format: 2
game: podkidnoy
title:
  en: North keeps the ace of trumps
  ru: Север бережёт козырного туза
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 6♣ 10♠ Q♥
    N: A♦ 8♠ 9♥
steps:
  - S lead 6♣
  - try:
      - move: N beat A♦
        note:
          en: Legal, but the best card in the pack goes on a six.
          ru: Так можно, но лучшая карта колоды уходит на шестёрку.
  - N take
  - expect: {turn: S, hands: {N: A♦ 8♠ 9♥ 6♣}}
