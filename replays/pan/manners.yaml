format: 2
game: pan
title:
  en: Three slips
  ru: Три оплошности
seats: [W, N, E]
position:
  hands: {W: 10♠ K♣, N: J♥ Q♣, E: Q♦ A♠}
  pile: 9♥
steps:
  - refuse: W pass
    rule: common.word
    note:
      en: There is no sitting out a turn.
      ru: Пропустить ход нельзя.
  - W play 10♠
  - refuse: E play Q♦
    rule: common.turn
  - refuse: N play Q♦
    rule: common.held
    note:
      en: That queen is East's.
      ru: Эта дама у Востока.
  - N play J♥
  - expect: {turn: E}
