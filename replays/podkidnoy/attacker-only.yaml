format: 2
game: podkidnoy
title:
  en: The attacker alone
  ru: Только кто ходил
seats: [W, N, E, S]
options:
  throwers: attacker
position:
  trump: ♥
  hands:
    W: 7♠ 10♦ K♣
    N: 10♠ J♦ 6♣ 8♦
    E: 7♣ Q♥
    S: 7♦ J♣
steps:
  - W lead 7♠
  - N beat 10♠
  - refuse: E add 7♣
    rule: common.turn
    note:
      en: The rank is right, but only West may throw in.
      ru: Достоинство подходит, но подкидывать может только Запад.
  - W add 10♦
  - N beat J♦
  - expect: {turn: N, discard: 7♠ 10♠ 10♦ J♦}
    note:
      en: North could not have beaten East's seven, and never has to.
      ru: Семёрку Востока Север бы не побил — но ему и не придётся.
