format: 2
game: shithead
title:
  en: One winner, two losers
  ru: Один выиграл
options: {first_out_wins: true}
seats: [W, N, E]
position:
  hands: {W: Q♠, N: K♥, E: 4♦ 6♠}
  pile: 9♣
steps:
  - W play Q♠
  - expect: {over: true, winner: W, loser: null, out: [W]}
  - refuse: N play K♥
    rule: shedding.first-out
    note:
      en: Had play gone on, this king would have saved North.
      ru: Если бы партия шла дальше, с этим королём Север бы вышел.
