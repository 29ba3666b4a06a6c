format: 2
game: vandtia
title:
  en: Up the pile, and back into the hand
  ru: Вверх по стопке и обратно на руки
seats: [S, N]
position:
  hands: {S: 6♠ 6♦ J♣, N: 4♥ 6♣ 9♦}
  up: {S: A♠, N: K♦}
  down: {S: 3♣, N: 8♥}
  stock: Q♥ 5♠ 7♦ 3♦
steps:
  - refuse: S play 6♠ J♣
    rule: shithead.play
  - S play 6♠ 6♦
  - expect: {hands: {S: 5♠ J♣ Q♥}, legal: [play 6♣, play 9♦, take]}
  - refuse: N play 4♥
    rule: shedding.ranks
  - move: N play 6♣
    note:
      en: The same rank will do.
      ru: Равная карта годится.
  - S play J♣
  - move: N take
    note:
      en: Nothing in hand reaches the jack, and the king on the table must wait.
      ru: До валета на руках ничего не дотягивает, а королю на столе ещё рано.
  - expect: {turn: S, table: '', hands: {N: 4♥ 6♠ 6♣ 6♦ 7♦ 9♦ J♣}}
