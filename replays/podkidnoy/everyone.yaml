format: 2
game: podkidnoy
title:
  en: Three against one
  ru: Трое на одного
seats: [W, N, E, S]
position:
  trump: ♥
  hands:
    W: 7♠ 10♦ K♦
    N: 10♠ Q♣ J♦ 6♠ 8♣
    E: 7♣ 9♥
    S: 7♦ A♣
steps:
  - W lead 7♠
  - N beat 10♠
  - refuse: S add 7♦
    rule: common.turn
    note:
      en: West led, so West may throw in first. East is next.
      ru: Ходил Запад, ему и подкидывать первым. За ним — Восток.
  - W pass
  - E add 7♣
  - N beat Q♣
  - move: W add 10♦
    note:
      en: Everything is beaten, so the turn starts again from West, who passed before but may still throw in.
      ru: >-
        Всё покрыто, и очередь начинается заново: Запад пасовал, но вправе передумать.
  - N beat J♦
  - move: S add 7♦
    note:
      en: The jack was North's only diamond, so North cannot beat even a seven.
      ru: Валет был у Севера единственной бубной, и простую семёрку бить уже нечем.
  - N take
  - expect: {turn: E, hands: {N: 10♠ Q♣ J♦ 6♠ 8♣ 7♠ 7♣ 10♦ 7♦}}
