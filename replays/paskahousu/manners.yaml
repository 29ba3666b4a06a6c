format: 2
game: paskahousu
title:
  en: Three slips
  ru: Три оплошности
seats: [W, N, E]
position:
  hands: {W: 4♠ K♣, N: 6♥ Q♣, E: 8♦ A♠}
steps:
  - refuse: W take
    rule: common.word
    note:
      en: There is no pile to take yet.
      ru: Брать пока нечего.
  - W play 4♠
  - refuse: E play 8♦
    rule: common.turn
  - refuse: N play 8♦
    rule: common.held
    note:
      en: That eight is East's.
      ru: Эта восьмёрка у Востока.
  - N play 6♥
  - expect: {turn: E}
