format: 2
game: nakladka
title:
  en: Taking by choice
  ru: Берут по желанию
options: {must_beat: false}
seats: [W, N, E]
position:
  trump: ♥
  hands:
    W: 7♠ 8♣ 9♦
    N: K♥ 6♣ 10♦
    E: A♠ 7♥ J♣
steps:
  - W lead 7♠
  - expect: {legal: [beat K♥, take]}
  - move: N take
    note:
      en: The pile is only one card, and the trump king is worth more than that.
      ru: На столе всего одна карта, а козырной король стоит дороже.
  - expect: {turn: E, hands: {N: K♥ 6♣ 10♦ 7♠}}
