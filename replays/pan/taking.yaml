format: 2
game: pan
title:
  en: Down to the nine
  ru: До самой девятки
seats: [W, N, E]
position:
  hands: {W: 9♠ 10♦, N: J♣ A♥, E: 9♦ Q♠}
  pile: 9♥ 10♣ J♥ Q♦ K♠ A♣
steps:
  - move: W take
    note:
      en: Nothing of West's goes on an ace, but the three cards taken are good ones.
      ru: На туза Западу положить нечего, зато взятые карты хороши.
  - expect: {table: 9♥ 10♣ J♥, hands: {W: 9♠ 10♦ Q♦ K♠ A♣}, turn: N}
  - move: N take
    note:
      en: North could play, but need not. Only two cards lie on the nine.
      ru: Север мог бы пойти, но не обязан. На девятке лежат всего две карты.
  - expect: {table: 9♥, hands: {N: 10♣ J♣ J♥ A♥}}
  - refuse: E take
    rule: pan.nine
  - E play 9♦
  - expect: {legal: [play 9♠, play 10♦, play Q♦, play K♠, play A♣, take]}
