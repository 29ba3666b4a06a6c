format: 2
game: durak
title: {en: A strong attack, ru: Сильный ход}
seats: [N, S]
position:
  trump: ♥
  hands:
    N: Q♥ 7♣ 9♦
    S: A♠ K♦ 8♥
steps:
  - N lead Q♥
  - refuse: S beat 8♥
    rule: common.beat
    note:
      en: You would need the king or the ace of hearts.
      ru: Тут нужен король или туз червей.
  - move: S take
    ask:
      en: North has led a trump. What can you do?
      ru: Север пошёл с козыря. Что делать?
    note:
      en: None of your cards beats it, so you take the queen, and North leads again.
      ru: Бить нечем, поэтому даму вы берёте, а Север ходит снова.
  - expect: {turn: N, hands: {S: A♠ K♦ 8♥ Q♥}}
