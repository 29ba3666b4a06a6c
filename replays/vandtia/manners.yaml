format: 2
game: vandtia
title:
  en: Three slips
  ru: Три оплошности
seats: [W, N, E]
position:
  hands: {W: 4♦ Q♠, N: 8♥ K♣, E: 9♦ A♣}
steps:
  - refuse: W take
    rule: common.word
    note:
      en: There is no pile to take yet.
      ru: Брать пока нечего.
  - W play 4♦
  - refuse: E play 9♦
    rule: common.turn
  - refuse: N play 9♦
    rule: common.held
    note:
      en: That nine is East's.
      ru: Эта девятка у Востока.
  - N play 8♥
  - expect: {turn: E}
