format: 2
game: perevodnoy
title:
  en: Without transfers
  ru: Без перевода
seats: [S, N]
options:
  transfer: false
position:
  trump: ♥
  hands:
    S: 9♠ K♣ Q♦
    N: 9♦ 6♣
steps:
  - S lead 9♠
  - refuse: N transfer 9♦
    rule: durak.transfer
    note:
      en: Without transfers this is Throw-in Durak, and a matching card is no defence.
      ru: Без перевода получается обычный подкидной, и своя девятка не спасает.
  - N take
