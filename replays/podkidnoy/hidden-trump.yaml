format: 2
game: podkidnoy
title:
  en: Trumps change with the last card
  ru: С последней картой меняется козырь
seats: [S, N]
options: {trump_card: hidden}
position:
  hands:
    S: 7♣ 6♠ 8♠ 9♦ Q♦ K♣
    N: 8♥ 10♦ A♠ J♠ 6♦ A♥
  stock: 10♥ J♣
steps:
  - expect: {trump: ♥}
  - S lead 7♣
  - move: N beat 8♥
    note:
      en: Hearts are still trumps.
      ru: Козыри пока черви.
  - move: S pass
    note:
      en: South draws the turned ten, and North the card under it.
      ru: Юг берёт открытую десятку, Север — карту из-под неё.
  - expect: {trump: ♣, stock: 0}
  - N lead A♠
  - refuse: S beat 10♥
    rule: common.beat
    note:
      en: A heart is a plain card now.
      ru: Черви теперь простая масть.
  - S beat K♣
