format: 2
game: pan
title:
  en: Equal or higher
  ru: Равная или старше
seats: [S, N]
position:
  hands: {S: 9♣ J♠ K♦, N: 10♥ J♦ A♠}
  pile: 9♥ 10♣
steps:
  - expect: {legal: [play J♠, play K♦, take]}
  - refuse: S play 9♣
    rule: pan.play
  - S play J♠
  - refuse: N play 10♥
    rule: pan.play
    note:
      en: A ten is an ordinary card here.
      ru: Десятка здесь — обычная карта.
  - move: N play J♦
    note:
      en: The same rank will do.
      ru: Равная карта годится.
  - expect: {table: 9♥ 10♣ J♠ J♦, turn: S, over: false}
