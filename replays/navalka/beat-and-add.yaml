format: 2
game: navalka
title:
  en: Beat, then add
  ru: Побил и навалил
seats:
- W
- N
- E
position:
  trump: ♥
  hands:
    W: 8♣ 8♦ Q♦
    N: 7♣ 10♣ 6♦ K♠
    E: 9♦ 7♠ A♣
steps:
- refuse: W lead 8♣ 8♦
  rule: pile.lead
- W lead 8♣
- refuse: N beat 7♣
  rule: common.beat
  note:
    en: North has a better club, the ten.
    ru: У Севера есть трефа покрупнее — десятка.
- N beat 10♣
- refuse: N add 6♦ K♠
  rule: pile.add
- move: N add 6♦
  note:
    en: A plain six beats nothing, so this is the way to be rid of it.
    ru: Простой шестёркой ничего не побьёшь, а так от неё можно избавиться.
- refuse: E beat 10♣ with A♣
  rule: pile.answer
  note:
    en: The ten is covered, so nobody has to beat it now.
    ru: Десятка накрыта, и бить её уже не нужно.
- E beat 9♦
- E add 7♠
- expect:
    turn: W
    table: 8♣ 10♣ 6♦ 9♦ 7♠
    discard: ''
