format: 2
game: redudu
title:
  en: A joker on a king
  ru: Редуда к королю
seats: [W, N, E]
position:
  trump: ♠
  trumps: {W: ♦, N: ♥, E: ♣}
  hands:
    W: K♦ 3♥
    N: BJ K♣ 4♦
    E: K♥ RJ 5♦
steps:
  - W lead K♦
  - expect: {legal: [beat K♦ with BJ, transfer K♣, transfer BJ, take]}
  - refuse: N transfer K♣ BJ
    rule: redudu.joker-transfer
  - move: N transfer BJ
    note:
      en: Now East faces a king and a joker, not two kings.
      ru: Теперь под Востоком король и редуда, а не два короля.
  - expect: {legal: [beat K♦ with RJ, beat BJ with RJ, beat K♦ BJ with RJ, transfer RJ, take]}
  - refuse: E transfer K♥
    rule: redudu.joker-transfer
    note:
      en: A king matches the king, but not the joker.
      ru: К королю король подходит, а к редуде — нет.
  - move: E beat K♦ BJ with RJ
    note:
      en: >-
        A black joker and one card: just what the red joker can manage.
      ru: Чёрная редуда и ещё одна карта — красной как раз по силам.
  - N pass
  - expect: {turn: E, discard: K♦ BJ RJ}
