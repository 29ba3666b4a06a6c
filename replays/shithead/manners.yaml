format: 2
game: shithead
title:
  en: Three slips
  ru: Три оплошности
seats: [W, N, E]
position:
  hands: {W: 5♠ 9♦ J♣, N: 6♥ Q♣ 3♦, E: K♦ 4♣ 7♥}
steps:
  - refuse: W pass
    rule: common.word
    note:
      en: There is no sitting out a turn.
      ru: Пропустить ход нельзя.
  - W play 5♠
  - refuse: E play 7♥
    rule: common.turn
    note:
      en: The seven is high enough, but North comes first.
      ru: Семёрка годится, но сначала играет Север.
  - refuse: N play 7♥
    rule: common.held
    note:
      en: That seven belongs to East.
      ru: Эта семёрка принадлежит Востоку.
  - N play 6♥
  - expect: {turn: E}
