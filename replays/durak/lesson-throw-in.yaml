format: 1
game: durak
title: {en: You attack, ru: Теперь ходите вы}
seats: [N, S]
position:
  trump: ♥
  lead: S
  stock: 6♦ Q♣ 9♥ K♠ 6♠ J♥
  hands:
    N: 10♣ Q♦ 8♠ 9♠ A♦ 6♥
    S: 7♣ 10♦ J♠ K♣ A♠ 8♥
steps:
  - move: S lead 7♣
    ask:
      en: You may lead any card, but big cards and trumps are worth keeping. Lead your smallest.
      ru: Ходить можно с любой карты, но крупные карты и козыри лучше поберечь. Пойдите с самой мелкой.
  - N beat 10♣
  - move: S add 10♦
    ask:
      en: A seven and a ten are on the table. What can you throw in?
      ru: На столе семёрка и десятка. Что можно подкинуть?
    note:
      en: A ten goes with a ten, whatever its suit. North must beat this one too.
      ru: Десятка — к десятке, масть не важна. Северу придётся бить и её.
  - move: N beat Q♦
    note:
      en: You have no seven, ten or queen left, so the attack is over. Both of you draw back up to six.
      ru: Семёрок, десяток и дам у вас нет, подкинуть нечего. Оба добирают до шести карт.
  - expect: {turn: N, stock: 2, hands: {S: J♠ K♣ A♠ 8♥ 6♦ Q♣, N: 8♠ 9♠ A♦ 6♥ 9♥ K♠}}
