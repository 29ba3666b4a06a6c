format: 2
game: knorri
title:
  en: A run of clubs
  ru: Ряд треф
seats: [W, N, S]
position:
  opening: true
  hands:
    W: 8♣ J♣ 9♥
    N: 2♣ 3♣ 5♣ Q♣ 7♠
    S: 6♥ K♦
steps:
  - refuse: N lead 2♣ 3♣ 5♣
    rule: knorri.first-lead
    note:
      en: Without the four, the five is not in the run.
      ru: Без четвёрки пятёрка в ряд не входит.
  - expect: {turn: N, legal: [lead 2♣, lead 2♣ 3♣]}
  - N lead 3♣ 2♣
  - refuse: S beat K♦
    rule: knorri.beat
    note:
      en: Trumps are no use against a club.
      ru: Против трефы козырь бессилен.
  - try:
      - S take
      - W beat 8♣
      - expect: {turn: N, table: 3♣ 8♣}
      - N beat Q♣
      - expect: {turn: N, table: '', discard: 3♣ 8♣ Q♣}
      - refuse: N lead 5♣ 7♠
        rule: round.lead
    note:
      en: The run is taken a card at a time, and what is left of it is still one play.
      ru: Ряд разбирают по одной карте, а его остаток по-прежнему считается за один ход.
  - S take
  - expect: {turn: W, table: 3♣, hands: {S: 6♥ K♦ 2♣}}
