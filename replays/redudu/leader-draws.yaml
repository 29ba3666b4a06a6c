format: 2
game: redudu
title:
  en: The last card goes to whoever led
  ru: Последняя карта — тому, кто ходил
seats: [W, N, E]
position:
  trump: ♠
  trumps: {W: ♦, N: ♥, E: ♣}
  stock: A♠
  hands:
    W: 9♣ K♥
    N: 9♦ 4♣
    E: 3♥ 5♦ 7♥
steps:
  - W lead 9♣
  - N transfer 9♦
  - move: E take
    note:
      en: Only the common ace of trumps is left to draw. West began the bout, and gets it.
      ru: Добрать можно только туза — общего козыря. Кон начал Запад, ему туз и достаётся.
  - expect: {hands: {W: K♥ A♠, N: 4♣}}
