format: 2
game: prostoy
title:
  en: Beating three cards
  ru: Как покрыть три карты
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
      en: Diamonds are not trumps, so even the ace beats only diamonds.
      ru: Бубны не козыри, поэтому даже туз бьёт только бубны.
  - refuse: N beat 7♠ with 6♠
    rule: common.beat
    note:
      en: Only a higher trump beats a trump, and a six is lower than a seven.
      ru: Козыря бьёт только старший козырь, а шестёрка младше семёрки.
  - N beat 7♠ with 10♠
  - move: N beat 9♣ with 6♠
    note:
      en: The eight of clubs is too low, but the smallest trump will do.
      ru: Трефовая восьмёрка мала — тут и пригодится младший козырь.
  - N beat J♥
  - expect: {turn: N, discard: 9♥ J♥ 9♣ 6♠ 7♠ 10♠}
