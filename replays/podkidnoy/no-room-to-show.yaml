format: 2
game: podkidnoy
title:
  en: Too few cards to face it
  ru: Соседу нечем отбиваться
seats: [W, N, S]
options:
  transfer: true
  show_transfer: true
position:
  trump: ♥
  hands:
    W: 8♠ 8♣ K♦
    N: 8♥ 6♦ 7♦
    S: A♠
steps:
  - try:
      - W lead 8♠
      - expect: {legal: [beat 8♠ with 8♥, show 8♥, take]}
      - move: N show 8♥
        note:
          en: Showing adds no card, so South's one card is enough.
          ru: Показанный козырь на стол не ложится, так что одной карты Югу хватает.
  - W lead 8♠ 8♣
  - refuse: N show 8♥
    rule: durak.limit
  - N take
