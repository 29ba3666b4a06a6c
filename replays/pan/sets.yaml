format: 2
game: pan
title:
  en: Three jacks, four kings
  ru: Три валета, четыре короля
seats: [S, N]
position:
  hands: {S: J♠ J♦ J♥ Q♠ Q♣ Q♦, N: 10♠ K♠ K♣ K♦ K♥}
  pile: 9♥ J♣
steps:
  - expect: {legal: [play J♠, play J♦, play J♥, play J♠ J♦ J♥, play Q♠, play Q♣, play Q♦, take]}
  - refuse: S play J♠ J♦
    rule: pan.sets
  - refuse: S play Q♠ Q♣ Q♦
    rule: pan.sets
    note:
      en: These three would need the fourth queen on top.
      ru: Этим трём нужна четвёртая дама сверху.
  - move: S play J♠ J♦ J♥
    note:
      en: All four jacks now lie together, and nothing happens to the pile.
      ru: Все четыре валета лежат подряд, но со стопкой ничего не происходит.
  - refuse: N play 10♠ K♠
    rule: pan.sets
  - expect: {legal: [play K♠, play K♣, play K♦, play K♥, play K♠ K♣ K♦ K♥, take]}
  - N play K♠ K♣ K♦ K♥
  - expect: {turn: S, discard: '', legal: [take]}
