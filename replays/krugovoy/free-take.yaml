format: 1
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
      en: What the duty to beat would force North to do.
      ru: Вот к чему привела бы обязанность бить.
    try:
      - N beat A♥
      - E take
      - move: W take
        note:
          en: The best trump has changed hands.
          ru: Старший козырь сменил хозяина.
      - expect: {hands: {W: 7♣ 8♦ A♥}}
  - move: N take
    note:
      en: One more card in hand is the price of keeping the ace from West.
      ru: Лишняя карта на руках — плата за то, что туз не достанется Западу.
  - expect: {turn: E, hands: {N: A♥ 6♣ 9♦ 10♠}}
