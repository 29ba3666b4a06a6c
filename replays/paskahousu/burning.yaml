format: 2
game: paskahousu
title:
  en: A ten below, an ace above
  ru: Внизу десятка, наверху туз
seats: [S, N]
position:
  hands: {S: 4♦ 10♠ J♣ A♦, N: 5♥ 10♥ A♠}
  pile: 3♣ 9♦
steps:
  - refuse: S play A♦
    rule: paskahousu.aces
  - S play 10♠
  - expect: {turn: S, table: '', discard: 3♣ 9♦ 10♠}
  - move: S play J♣
    note:
      en: Anything may start a pile, even a court card.
      ru: Начать стопку можно с чего угодно, даже с картинки.
  - refuse: N play 10♥
    rule: paskahousu.play
    note:
      en: The pile has passed the ten.
      ru: Десятка уже пройдена.
  - N play A♠
  - expect: {turn: N, table: '', discard: 3♣ 9♦ 10♠ J♣ A♠}
