format: 1
game: svoi-kozyri
title:
  en: Two cards to a turn
  ru: Две карты за ход
seats:
- W
- N
- E
position:
  trumps:
    W: ♠
    N: ♥
    E: ♦
  hands:
    W: 8♣ 8♦ Q♦
    N: 7♣ 10♣ 6♦ K♠
    E: 9♦ 7♠ A♣
steps:
- refuse: W lead 8♣ 8♦
  rule: pile.lead
- W lead 8♣
- refuse: N beat 7♣
  rule: svoi-kozyri.beat
  note:
    en: 'The right suit is not enough: the card must be higher.'
    ru: 'Одной масти мало: карта должна быть старше.'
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
    en: The ten is covered, and no longer matters.
    ru: Десятка накрыта и больше никого не заботит.
- E beat 9♦
- E add 7♠
- expect:
    turn: W
    table: 8♣ 10♣ 6♦ 9♦ 7♠
    discard: ''
