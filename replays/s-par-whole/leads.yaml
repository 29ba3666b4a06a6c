format: 1
game: s-par-whole
title:
  en: Three pairs, but only five cards
  ru: Пар три, а ходить — не больше чем пятью
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 6♠ 6♦ 8♣ 8♦ 10♠ 10♣ K♦
    N: 7♠ 7♦ 9♣ J♣ Q♠ Q♦ A♥
steps:
  - refuse: S lead 6♠ 6♦ 8♣ 8♦ 10♠ 10♣
    rule: s-par.lead
    note:
      en: However large the hands, a lead stops at two pairs and an odd card.
      ru: Сколько бы ни было карт на руках, самый длинный ход — две пары и одна в придачу.
  - refuse: S lead 6♠ 8♣ K♦
    rule: s-par.lead
    note:
      en: Without a pair, only one card may go.
      ru: Без пары ходят только одной картой.
  - try:
      - S lead 6♠ 6♦ 8♣ 8♦ 10♠
      - expect: {hands: {S: 10♣ K♦}}
    note:
      en: >-
        Legal, but it breaks up the tens: the two cards left will need a lead each.
      ru: >-
        Так можно, но пара десяток разбита: на две оставшиеся карты понадобятся два хода.
  - move: S lead 6♠ 6♦ 8♣ 8♦ K♦
    note:
      en: With the king as the odd card, the rest of the hand can go in one lead.
      ru: Если дать в придачу короля, остаток можно будет выложить за один ход.
  - expect: {turn: N, hands: {S: 10♠ 10♣}}
