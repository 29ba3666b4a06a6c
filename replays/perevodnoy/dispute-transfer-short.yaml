format: 2
game: perevodnoy
title:
  en: One card cannot answer two
  ru: Одной картой от двух не отбиться
seats: [W, N, E]
position:
  trump: ♦
  hands:
    W: 8♣ K♠ Q♥
    N: 8♥ 10♣ 6♠
    E: A♥
steps:
  - W lead 8♣
  - refuse: N transfer 8♥
    rule: durak.limit
    note:
      en: East would face two eights with a single card.
      ru: Востоку достались бы две восьмёрки, а карта у него одна.
  - N beat 10♣
