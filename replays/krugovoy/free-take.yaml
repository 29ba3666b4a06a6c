format: 2
game: krugovoy
title:
  en: Taking by choice
  ru: Берут по желанию
options: {must_beat: false}
seats: [W, N, E]
position:
  trump: ♥
  hands:
    W: 10♠ 7♣ 8♦
    N: A♥ 6♣ 9♦
    E: K♠ 7♥ J♣
steps:
  - W lead 10♠
  - expect: {legal: [beat A♥, take]}
  - note:
      en: What if North beats with the ace?
      ru: А если Север побьёт тузом?
    try:
      - N beat A♥
      - E take
      - move: W take
        note:
          en: West ends up with the best trump.
          ru: Старший козырь достался Западу.
      - expect: {hands: {W: 7♣ 8♦ A♥}}
  - move: N take
    note:
      en: North has one card more, but keeps the ace of trumps.
      ru: У Севера на карту больше, зато козырной туз остался у него.
  - expect: {turn: E, hands: {N: A♥ 6♣ 9♦ 10♠}}
