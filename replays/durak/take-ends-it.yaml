format: 1
game: durak
title:
  en: A take ends the bout
  ru: Взял — и заход окончен
seats: [S, N]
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
      en: What cannot be added later must be led now.
      ru: Раз потом не подкинешь, выкладывать надо сразу.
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
