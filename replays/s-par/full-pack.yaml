format: 1
game: s-par
title:
  en: Playing with the full pack
  ru: Игра полной колодой
options: {pack: 52}
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 3♣ 3♠ A♥ 9♣
    N: 2♦ 4♣ 5♠ J♥
steps:
  - S lead 3♣ 3♠ A♥
  - N beat 3♣ with 4♣
  - N beat 3♠ with 5♠
  - move: N beat 2♦
    note:
      en: >-
        The two is the lowest card of its suit and has no special power; it beats the ace only because it is a
        trump.
      ru: Двойка — младшая в масти, особой силы у неё нет. Туза она бьёт только потому, что козырная.
  - expect: {turn: N, hands: {N: J♥}}
