format: 2
game: podkidnoy
title:
  en: If not allowed
  ru: Если нельзя
seats: [S, N]
options:
  after_take: none
position:
  trump: ♥
  hands:
    S: 8♠ 8♣ 8♦ A♣
    N: 6♣ 7♦ Q♦
steps:
  - try:
      - S lead 8♠ 8♣ 8♦
      - N take
      - expect: {hands: {S: A♣}}
    note:
      en: Nothing can be added after a take, so lead all three at once.
      ru: Вдогонку не докинешь, так что ходить надо сразу тремя.
  - S lead 8♠
  - N take
  - refuse: S add 8♣
    rule: common.word
    note:
      en: >-
        Too late: the other eights need a new lead.
      ru: >-
        Поздно: остальными восьмёрками придётся ходить заново.
  - expect: {turn: S, hands: {N: 6♣ 7♦ Q♦ 8♠}}
