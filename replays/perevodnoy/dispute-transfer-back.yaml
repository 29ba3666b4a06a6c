format: 2
game: perevodnoy
title:
  en: The sixes go there and back
  ru: Шестёрки туда и обратно
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 6♣ 6♥ Q♠ K♥
    N: 6♠ 9♣ 10♠ J♥
steps:
  - S lead 6♣
  - N transfer 6♠
  - move: S transfer 6♥
    note:
      en: North has three cards left, just enough.
      ru: У Севера осталось три карты — как раз хватает.
  - expect: {turn: N, table: 6♣ 6♠ 6♥}
