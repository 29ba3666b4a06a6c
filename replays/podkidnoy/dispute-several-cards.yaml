format: 2
game: podkidnoy
title:
  en: A pair, but no odd card with it
  ru: Пара — можно, с довеском — нельзя
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 7♣ 7♠ 9♥ K♣
    N: 8♣ 10♠ J♥ A♠
steps:
  - refuse: S lead 7♣ 7♠ 9♥
    rule: bout.lead
  - S lead 7♣ 7♠
  - expect: {turn: N, table: 7♣ 7♠}
