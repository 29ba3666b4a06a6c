format: 2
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
  - try:
      - move: S lead 8♥
        note:
          en: The eight is low, but it is your only trump. Keep it for beating.
          ru: Восьмёрка — карта мелкая, но это ваш единственный козырь. Приберегите его, чтобы отбиваться.
  - try:
      - move: S lead 10♦
        note:
          en: You have a card lower than the ten. Get rid of that first.
          ru: У вас есть карта младше десятки. Сначала избавьтесь от неё.
  - try:
      - move: S lead J♠
        note:
          en: The jack beats any spade up to the ten. Keep it, and lead a lower card.
          ru: Валет бьёт любую пику до десятки. Оставьте его и пойдите с карты помельче.
  - try:
      - move: S lead K♣
        note:
          en: The king beats every club but the ace. Keep it, and lead a lower card.
          ru: Король бьёт любую трефу, кроме туза. Оставьте его и пойдите с карты помельче.
  - try:
      - move: S lead A♠
        note:
          en: The ace is the highest spade, not the lowest. Keep it for beating.
          ru: Туз — самая старшая пика, а не младшая. Приберегите его, чтобы отбиваться.
  - move: S lead 7♣
    ask:
      en: You may lead any card, but big cards and trumps are worth keeping. Lead your lowest.
      ru: Ходить можно с любой карты, но крупные карты и козыри лучше поберечь. Пойдите с самой мелкой.
  - N beat 10♣
  - try:
      - move: S pass
        note:
          en: That ends the bout, but you could have got rid of one more card first.
          ru: Кон окончен, а можно было сбросить ещё одну карту.
  - move: S add 10♦
    ask:
      en: A seven and a ten are on the table. What can you throw in?
      ru: На столе семёрка и десятка. Что можно подкинуть?
    note:
      en: A ten goes with a ten, whatever its suit. North must beat this one too.
      ru: Десятка — к десятке, масть не важна. Северу придётся бить и её.
  - move: N beat Q♦
    note:
      en: You have no seven, ten or queen left, so the bout is over. Both of you draw back up to six.
      ru: Семёрок, десяток и дам у вас нет, так что кон окончен. Оба добирают до шести карт.
  - expect: {turn: N, stock: 2, hands: {S: J♠ K♣ A♠ 8♥ 6♦ Q♣, N: 8♠ 9♠ A♦ 6♥ 9♥ K♠}}
