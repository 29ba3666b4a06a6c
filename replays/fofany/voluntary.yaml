format: 2
game: fofany
title:
  en: Throwing in by choice
  ru: Подкидывают по желанию
options: {play: podkidnoy}
seats: [W, N, E]
position:
  trump: ♠
  hands:
    W: 7♣ 9♦ K♥
    N: 7♦ 9♣ 10♦ J♥ Q♦
    E: 7♥ 7♠ Q♣
steps:
  - W lead 7♣
  - move: N beat 9♣
    note:
      en: North beats at once, and keeps the seven of diamonds.
      ru: Север сразу бьёт, а своя семёрка остаётся у него.
  - refuse: W add K♥
    rule: durak.throw-in
  - move: W add 9♦
    note:
      en: North beat with a nine, so nines may be thrown in too.
      ru: Север побил девяткой, значит, можно подкидывать и девятки.
  - N beat 10♦
  - E add 7♥
  - N beat J♥
  - E pass
  - expect: {turn: N, hands: {N: 7♦ Q♦}}
