format: 2
game: kryt-navalivat
title:
  en: Beat, add, draw
  ru: Побил, навалил, добрал
seats: [S, N]
position:
  hands: {S: 7♣ 9♦ Q♠, N: 10♣ 8♦ 7♥}
  stock: K♣ 6♦ J♠ 8♠ A♦ 9♠ 10♥
steps:
  - expect: {trump: ♥, legal: [lead 7♣, lead 9♦, lead Q♠]}
  - refuse: S take
    rule: common.word
  - refuse: N lead 8♦
    rule: common.turn
  - S lead 7♣
  - expect: {hands: {S: 9♦ Q♠ K♣}, stock: 6, legal: [beat 10♣, beat 7♥, take]}
  - refuse: N beat 8♦
    rule: common.beat
  - refuse: N beat 10♣ 7♥
    rule: pile.answer
  - refuse: N beat K♣
    rule: common.held
    note:
      en: South has just drawn that king.
      ru: Этого короля только что добрал Юг.
  - move: N beat 10♣
    note:
      en: "North does not draw yet: the turn is not over."
      ru: "Добирать Северу рано: ход ещё не кончен."
  - expect: {turn: N, stock: 6, legal: [add 8♦, add 7♥]}
  - refuse: N add 8♦ 7♥
    rule: pile.add
  - N add 8♦
  - expect: {turn: S, stock: 4, table: 7♣ 10♣ 8♦, hands: {N: 7♥ 6♦ J♠}}
