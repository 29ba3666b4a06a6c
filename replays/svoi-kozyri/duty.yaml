format: 2
game: svoi-kozyri
title:
  en: Forced to beat
  ru: Придётся бить
options:
  must_beat: true
seats:
- S
- N
position:
  trumps:
    S: ♠
    N: ♥
  pile: 9♣
  hands:
    S: A♣ 6♦
    N: 7♦ 8♦
steps:
- refuse: S take
  rule: pile.must-beat
  note:
    en: South would rather keep the ace, but has to spend it on a nine.
    ru: Туза жалко, но придётся отдать его за девятку.
- S beat A♣
- expect:
    legal:
    - add 6♦
