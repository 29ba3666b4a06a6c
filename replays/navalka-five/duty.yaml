format: 1
game: navalka-five
title:
  en: No choice but to beat
  ru: Бить обязательно
options:
  must_beat: true
seats:
- S
- N
position:
  trump: ♥
  pile: 9♣
  hands:
    S: A♣ 6♦
    N: 7♦ 8♦
steps:
- refuse: S take
  rule: pile.must-beat
  note:
    en: Under this agreement the ace cannot be saved.
    ru: При таком уговоре туза не приберечь.
- S beat A♣
- expect:
    legal:
    - add 6♦
