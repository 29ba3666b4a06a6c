format: 2
game: krugovoy
title:
  en: Each card beats the last
  ru: Каждый бьёт верхнюю
seats: [W, N, E, S]
position:
  trump: ♦
  hands:
    W: 9♠ 9♥ 6♣
    N: 7♠ J♠ A♥
    E: 6♦ 8♣ 10♥
    S: 8♦ A♠ 7♣
steps:
  - refuse: W lead 9♠ 9♥
    rule: round.lead
    note:
      en: One card only, even from a pair.
      ru: Ходят только одной картой, даже если есть пара.
  - W lead 9♠
  - refuse: N beat 7♠
    rule: common.beat
    note:
      en: A spade, but a seven is lower than a nine.
      ru: Масть та же, но семёрка младше девятки.
  - refuse: N beat A♥
    rule: common.beat
    note:
      en: Hearts are not trumps, so even the ace beats only hearts.
      ru: Черви не козыри, поэтому даже туз бьёт только черви.
  - move: N beat J♠
    note:
      en: The jack is now on top, and East has to beat it.
      ru: Теперь сверху валет, и бить его Востоку.
  - move: E beat 6♦
    note:
      en: The lowest trump beats any spade.
      ru: Самый младший козырь бьёт любую пику.
  - refuse: S beat A♠
    rule: common.beat
    note:
      en: Spades were led, but only the top card counts, and that is now a trump.
      ru: Ходили с пик, но бить надо верхнюю карту, а там уже козырь.
  - S beat 8♦
  - expect: {turn: S, discard: 9♠ J♠ 6♦ 8♦}
