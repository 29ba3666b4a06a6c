format: 2
game: cellar
title: {en: The deal, ru: Сдача}
seats: [S, N]
deck: >
  6♠ 6♣ 6♦ 6♥ 7♠ 7♣ 7♦ 7♥ 8♠ 8♣ 8♦ 8♥ 9♠ 9♣ 9♦ 9♥ 10♠ 10♣
  10♦ 10♥ J♠ J♣ J♦ J♥ Q♠ Q♣ Q♦ Q♥ K♠ K♣ K♦ K♥ A♠ A♣ A♦ A♥
steps:
  - expect: {widow: 6♠ 6♣}
  - {refuse: N lead 6♥, rule: common.turn}
  - {refuse: S take, rule: common.word}
  - {refuse: S bury 6♥, rule: common.held}
  - S lead 6♦
  - {refuse: N take, rule: round.must-beat}
  - {refuse: N beat 6♥ 7♥, rule: round.answer}
  - N beat 6♥
