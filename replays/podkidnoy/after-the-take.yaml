format: 2
game: podkidnoy
title:
  en: One more card
  ru: Карта вдогонку
seats: [S, N]
options:
  after_take: limit
position:
  trump: ♥
  hands:
    S: 8♠ 8♣ 8♦ A♣
    N: 6♣ 7♦
steps:
  - S lead 8♠
  - N take
  - refuse: S add 8♣ 8♦
    rule: durak.limit
    note:
      en: North holds two cards, so no more than two may lie unbeaten, the first eight included.
      ru: У Севера две карты, поэтому непобитых может быть только две, считая первую восьмёрку.
  - move: S add 8♣
    note:
      en: North need not beat this one, having already said “I take”.
      ru: >-
        Бить её уже не нужно: Север и так берёт.
  - expect: {turn: S, hands: {S: 8♦ A♣, N: 6♣ 7♦ 8♠ 8♣}}
