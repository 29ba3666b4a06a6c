format: 2
game: polsky
title:
  en: Forced to beat
  ru: Придётся бить
options: {must_beat: true}
seats: [S, N]
position:
  trump: ♥
  pile: A♥ Q♥ K♣
  hands:
    S: 6♦ 7♠ 10♥
    N: 8♦ J♠ 9♣
steps:
  - refuse: S take
    rule: polsky.take
    note:
      en: South would like the two high trumps under the king, but holds a card that beats it.
      ru: Юг не прочь забрать из-под короля два крупных козыря, но ему есть чем побить.
  - S beat 10♥
  - S add 7♠
  - expect: {turn: N, table: A♥ Q♥ K♣ 10♥ 7♠}
