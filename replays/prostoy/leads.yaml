format: 2
game: prostoy
title:
  en: A pair never goes alone
  ru: Пара одна не ходит
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 7♠ 7♦ 10♣ 10♦ K♠
    N: 8♠ 9♦ J♣ Q♦ 6♥
steps:
  - expect:
      legal: [
        lead 7♠, lead 7♦, lead 10♣, lead 10♦, lead K♠, lead 7♠ 7♦ 10♣, lead 7♠ 7♦ 10♦, lead 7♠ 7♦ K♠,
        lead 10♣ 10♦ 7♠, lead 10♣ 10♦ 7♦, lead 10♣ 10♦ K♠, lead 7♠ 7♦ 10♣ 10♦ K♠
        ]
  - refuse: S lead 7♠ 7♦
    rule: prostoy.lead
    note:
      en: A pair needs a third card with it.
      ru: К паре нужна третья карта.
  - refuse: S lead 7♠ 7♦ 10♣ 10♦
    rule: prostoy.lead
    note:
      en: Two pairs need a fifth.
      ru: К двум парам нужна пятая.
  - refuse: S lead 7♠ 10♣ K♠
    rule: prostoy.lead
    note:
      en: Three cards, but no two of them make a pair.
      ru: Карт три, но пары среди них нет.
  - try:
      - S lead 7♠ 7♦ 10♣
      - expect: {hands: {S: 10♦ K♠}}
    note:
      en: Any third card will do, even one from another pair.
      ru: Третья карта годится любая, хоть из другой пары.
  - S lead 7♠ 7♦ 10♣ 10♦ K♠
  - expect: {turn: N, table: 7♠ 7♦ 10♣ 10♦ K♠}
