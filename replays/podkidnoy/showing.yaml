format: 2
game: podkidnoy
title:
  en: Shown and kept
  ru: Показал и оставил
seats: [S, N]
options:
  transfer: true
  show_transfer: true
position:
  trump: ♥
  hands:
    S: 8♠ 8♣ K♦ Q♣
    N: 8♥ 6♦ 7♦
steps:
  - S lead 8♠
  - expect: {legal: [beat 8♥, transfer 8♥, show 8♥, take]}
  - move: N show 8♥
    note:
      en: Now South defends, and North still has the trump.
      ru: Ход переведён, а козырь остался на руках.
  - expect: {turn: S, table: 8♠, hands: {N: 8♥ 6♦ 7♦}}
  - expect: {legal: [transfer 8♣, take]}
  - S transfer 8♣
  - refuse: N show 8♥
    rule: durak.show
    note:
      en: The same trump cannot be shown twice in a game.
      ru: Второй раз за партию тот же козырь показать нельзя.
  - N take
