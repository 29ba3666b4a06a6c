format: 2
game: besicovitch
title:
  en: In the other's suit
  ru: В масть соперника
seats: [N, S]
position:
  trumps: {N: ♦, S: ♠}
  hands: {N: 6♠ 7♦ 10♦ 9♣, S: 8♠ 6♦ J♦ Q♥}
  opening: true
steps:
  - expect: {turn: S, hands: {N: 6♠ 7♦ 10♦ 9♣, S: 8♠ 6♦ J♦ Q♥}}
  - refuse: S take
    rule: common.word
  - S lead Q♥
  - refuse: N beat 6♠
    rule: svoi-kozyri.beat
    note:
      en: Spades are trumps for South alone.
      ru: Пики — козыри только для Юга.
  - refuse: N beat 7♦ 10♦
    rule: pile.answer
  - refuse: N beat J♦
    rule: common.held
  - N beat 7♦
  - expect: {turn: N, legal: [add 6♠, add 10♦, add 9♣]}
  - N add 9♣
  - S beat 8♠
  - move: S add J♦
    note:
      en: South can see that North's only trump is lower.
      ru: Югу видно, что единственный козырь Севера младше.
  - expect: {legal: [take]}
  - N take
  - expect: {turn: S, legal: [lead 6♦], hands: {N: 6♠ 10♦ Q♥ 7♦ 9♣ 8♠ J♦}}
