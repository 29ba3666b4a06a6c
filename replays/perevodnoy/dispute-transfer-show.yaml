format: 2
game: perevodnoy
title:
  en: By agreement, North shows the trump and keeps it
  ru: По уговору Север показывает козыря и оставляет себе
options: {show_transfer: true}
seats: [W, N, E]
position:
  trump: ♦
  hands:
    W: 8♣ K♠
    N: 8♦ 6♠
    E: 10♣ A♥
steps:
  - W lead 8♣
  - N show 8♦
  - expect: {turn: E, table: 8♣, hands: {N: 8♦ 6♠}}
  - E beat 10♣
