format: 2
game: dudak
title:
  en: Down to a card you can beat
  ru: До карты, которую есть чем бить
seats: [S, W, N]
position:
  pile: 8♠ 9♦ Q♣ A♥
  hands: {S: J♦ 7♥, W: 8♣ 10♣, N: K♠ 9♥}
steps:
  - refuse: S take
    rule: dudak.lift
  - S lift
  - refuse: S declare ♦
    rule: dudak.declare
    note:
      en: After a lift it is too late.
      ru: Когда карта снята, объявлять поздно.
  - expect: {turn: S, lifted: A♥, table: 8♠ 9♦ Q♣, hands: {S: J♦ 7♥}, legal: [lift]}
  - S lift
  - expect: {legal: [beat J♦, lift]}
  - S beat J♦
  - expect: {hands: {S: 7♥ Q♣ A♥}, legal: [add 7♥, add Q♣, add A♥]}
  - move: S add A♥
    note:
      en: The lifted ace goes straight back, for West.
      ru: Снятый туз тут же возвращается в кучу — для Запада.
  - W lift
  - W lift
  - W lift
  - move: W lift
    note:
      en: West has only clubs, and there were none in the pile.
      ru: У Запада одни трефы, а в куче их не нашлось.
  - expect: {turn: N, hands: {W: 8♣ 10♣ 8♠ 9♦ J♦ A♥}, legal: [lead K♠, lead 9♥, declare ♠, declare ♣, declare ♦, declare ♥]}
