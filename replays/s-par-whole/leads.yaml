format: 2
game: s-par-whole
title:
  en: Three pairs in hand
  ru: На руках три пары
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
      en: "Five cards at most: two pairs and one extra card."
      ru: "Больше чем пятью не ходят: две пары и одна карта в придачу."
  - refuse: S lead 6♠ 8♣ K♦
    rule: s-par.lead
    note:
      en: Without a pair, only one card may go.
      ru: Без пары ходят только одной картой.
  - try:
      - S lead 6♠ 6♦ 8♣ 8♦ 10♠
      - expect: {hands: {S: 10♣ K♦}}
    note:
      en: "This is allowed, but it breaks up the tens: the two cards left will need a lead each."
      ru: >-
        Так можно, но пара десяток разбита: на две оставшиеся карты понадобятся два хода.
  - move: S lead 6♠ 6♦ 8♣ 8♦ K♦
    note:
      en: With the king as the extra card, the two tens can go together next time.
      ru: Если дать в придачу короля, обе десятки потом уйдут одним ходом.
  - expect: {turn: N, hands: {S: 10♠ 10♣}}
