format: 2
game: podkidnoy
title:
  en: Two against two
  ru: Двое на двое
seats: [S, W, N, E]
options: {teams: true, throwers: all}
position:
  trump: ♥
  hands:
    S: 7♠
    W: 9♠ 6♣ 8♣
    N: 7♦
    E: 9♣ K♦
steps:
  - S lead 7♠
  - W beat 9♠
  - refuse: E add 9♣
    rule: common.turn
    note:
      en: East has a nine, but West is East's partner.
      ru: Девятка у Востока есть, но Запад — его напарник.
  - move: N add 7♦
    note:
      en: North joins South's attack, with a last card.
      ru: Север поддерживает Юга — последней картой.
  - W take
  - expect: {over: true, losers: [W, E]}
    note:
      en: South and North are both out, so West and East lose together.
      ru: Юг и Север вышли, и Запад с Востоком остаются в дураках вдвоём.
