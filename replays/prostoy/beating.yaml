format: 1
game: prostoy
title:
  en: Beating off three cards
  ru: Как отбиться от трёх карт
seats: [S, N]
position:
  trump: ♠
  hands:
    S: 9♥ 9♣ 7♠ Q♦ K♣
    N: J♥ 6♠ 10♠ A♦ 8♣
steps:
  - S lead 9♥ 9♣ 7♠
  - refuse: N beat 9♣ with A♦
    rule: common.beat
    note:
      en: Even an ace beats only its own suit, unless it is a trump.
      ru: Некозырной туз бьёт только свою масть.
  - refuse: N beat 7♠ with 6♠
    rule: common.beat
    note:
      en: A trump needs a higher trump.
      ru: На козыря нужен козырь постарше.
  - N beat 7♠ with 10♠
  - move: N beat 9♣ with 6♠
    note:
      en: The eight of clubs is too low, so the small trump finds its use here.
      ru: Трефовая восьмёрка мала — тут и пригодится младший козырь.
  - N beat J♥
  - expect: {turn: N, discard: 9♥ J♥ 9♣ 6♠ 7♠ 10♠}
