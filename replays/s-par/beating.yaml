format: 2
game: s-par
title:
  en: Beating three cards
  ru: Как покрыть три карты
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
      en: Spades are not trumps, so even the ace beats only spades.
      ru: Пики не козыри, поэтому даже туз бьёт только пики.
  - refuse: N beat 9♥ with 6♥
    rule: common.beat
    note:
      en: Both are trumps, and a six is lower than a nine.
      ru: Обе карты козырные, а шестёрка младше девятки.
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
      en: North may beat in any order, and starts with the nine that only one card can beat.
      ru: Крыть можно в любом порядке. Север начинает с девятки, которую бьёт только одна его карта.
  - move: N beat K♦ with 6♥
    note:
      en: The lowest trump is enough for any card of another suit.
      ru: На любую некозырную карту хватит и самого младшего козыря.
  - N beat J♣
  - expect: {turn: N, discard: 9♣ J♣ 9♥ 10♥ K♦ 6♥, hands: {N: A♠}}
