format: 2
game: perevodnoy
title:
  en: Beat or transfer?
  ru: Бить или перевести?
seats: [S, N]
position:
  trump: ♣
  hands:
    S: 10♦ Q♥ K♠
    N: 10♣ 7♠
steps:
  - S lead 10♦
  - expect: {legal: [beat 10♦ with 10♣, transfer 10♣, take]}
    note:
      en: The trump ten both beats the lead and matches it, so North must say which is meant.
      ru: Козырной десяткой можно и побить, и перевести, поэтому Север должен сказать, что он делает.
  - try:
      - N beat 10♣
      - N lead 7♠
      - S beat K♠
      - expect: {winner: N}
    note:
      en: Beating wins the lead, and lets North go out with the seven.
      ru: Побив, Север получает ход и избавляется от семёрки.
  - move: N transfer 10♣
    note:
      en: With two players the attack goes straight back. South must take, but gains a trump.
      ru: Вдвоём ход переводят обратно на того, кто ходил. Югу придётся взять, но ему достанется козырь.
  - S take
  - expect: {turn: N, hands: {S: 10♦ 10♣ Q♥ K♠}}
