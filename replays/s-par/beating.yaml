format: 1
game: s-par
title:
  en: Beating every card
  ru: Покрыть нужно всё
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 9♣ 9♥ K♦ 6♠
    N: J♣ 6♥ 10♥ A♠
steps:
  - S lead 9♣ 9♥ K♦
  - refuse: N beat K♦ with A♠
    rule: common.beat
    note:
      en: Even an ace is powerless outside its own suit, unless it is a trump.
      ru: Даже туз бессилен против чужой масти, если он не козырный.
  - refuse: N beat 9♥ with 6♥
    rule: common.beat
    note:
      en: Between two trumps, rank decides.
      ru: Из двух козырей сильнее старший.
  - try:
      - N beat K♦ with 10♥
      - N beat 9♣ with J♣
      - expect: {legal: [take]}
        note:
          en: The only card that could beat the trump nine has been spent on the king.
          ru: Единственная карта, которая била козырную девятку, потрачена на короля.
    note:
      en: What if North spends the higher trump first?
      ru: А если Север начнёт тратить козыри со старшего?
  - move: N beat 9♥ with 10♥
    note:
      en: The order is free, so begin with the card that has only one answer.
      ru: Крыть можно в любом порядке, и начать лучше с карты, на которую ответ только один.
  - move: N beat K♦ with 6♥
    note:
      en: The lowest trump is enough for any card of another suit.
      ru: На любую некозырную карту хватит и самого младшего козыря.
  - N beat J♣
  - expect: {turn: N, discard: 9♣ J♣ 9♥ 10♥ K♦ 6♥, hands: {N: A♠}}
