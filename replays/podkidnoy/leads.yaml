format: 2
game: podkidnoy
title:
  en: A pair of sevens
  ru: Пара семёрок
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 7♠ 7♦ 8♠ Q♣
    N: 9♠ 10♦ J♣ A♦
steps:
  - expect: {legal: [lead 7♠, lead 7♦, lead 7♠ 7♦, lead 8♠, lead Q♣]}
  - refuse: S lead 7♠ 8♠
    rule: bout.lead
    note:
      en: The cards must share a rank, not a suit.
      ru: >-
        Общей масти мало: нужно общее достоинство.
  - refuse: S lead 7♠ 7♦ Q♣
    rule: bout.lead
    note:
      en: The queen cannot go with the sevens. That lead belongs to the older Durak with Pairs.
      ru: Парой с картой в придачу ходили в старинных дураках с пар, а здесь так нельзя.
  - move: S lead 7♠ 7♦
    note:
      en: South need not lead both, but this way North must find two answers at once.
      ru: Можно пойти и одной семёркой, но так Северу придётся искать сразу два ответа.
  - expect: {turn: N, table: 7♠ 7♦}
