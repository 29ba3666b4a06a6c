format: 2
game: dudak
title:
  en: The price of trumps
  ru: Чем платят за козыри
seats: [S, W, N]
position:
  trumps: {W: ♣}
  pile: 9♦ 10♦ A♦
  hands: {S: 8♥ 10♥ K♠, W: 9♣ A♥ 7♦, N: 8♠ J♠}
steps:
  - expect: {legal: [lift, declare ♠, declare ♦, declare ♥]}
  - refuse: S declare ♣
    rule: dudak.declare
  - S declare ♥
  - expect: {turn: S, trumps: {S: ♥, W: ♣, N: null}, legal: [beat 8♥, beat 10♥, take]}
  - refuse: S declare ♠
    rule: dudak.declare
  - refuse: S beat K♠
    rule: dudak.beat
  - S beat 8♥
  - S add K♠
  - W beat 9♣
  - W add A♥
  - N declare ♠
  - N beat 8♠
  - N add J♠
  - expect: {turn: S, out: [N]}
  - refuse: S lift
    rule: dudak.take
    note:
      en: With trumps there is no more lifting.
      ru: С козырями больше не снимают.
  - move: S take
    note:
      en: South could trump, but chooses to take, and that means the whole pile.
      ru: Юг мог бы побить козырем, но решает взять — а это значит всю кучу.
  - expect: {turn: W, legal: [lead 7♦], hands: {S: 10♥ 9♦ 10♦ A♦ 8♥ K♠ 9♣ A♥ 8♠ J♠}}
