format: 2
game: dudak
title:
  en: No trumps yet
  ru: Пока без козырей
seats: [W, N, E]
position:
  hands: {W: 8♦ K♠ 9♣, N: J♦ 7♦ A♥ 10♠, E: Q♠ 8♥}
steps:
  - expect: {trump: null, trumps: {W: null, N: null, E: null}}
  - refuse: W lift
    rule: common.word
  - W lead 8♦
  - refuse: E lift
    rule: common.turn
  - refuse: N beat A♥
    rule: dudak.beat
  - refuse: N beat 7♦
    rule: dudak.beat
  - refuse: N beat Q♠
    rule: common.held
  - refuse: N beat J♦ A♥
    rule: dudak.answer
  - N beat J♦
  - expect: {turn: N, legal: [add 7♦, add A♥, add 10♠]}
  - refuse: N declare ♥
    rule: dudak.declare
  - refuse: N lift
    rule: common.word
  - N add 10♠
  - expect: {turn: E, legal: [beat Q♠, lift, declare ♠, declare ♣, declare ♦, declare ♥]}
