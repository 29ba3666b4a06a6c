format: 2
game: redudu
title:
  en: Three slips
  ru: Три оплошности
seats: [W, N, E]
position:
  trump: ♠
  trumps: {W: ♦, N: ♥, E: ♣}
  hands:
    W: 7♣ K♦
    N: 9♣ 6♥
    E: 8♦ Q♥
steps:
  - refuse: N lead 9♣
    rule: common.turn
  - refuse: W take
    rule: common.word
    note:
      en: Nothing has been led yet.
      ru: Брать пока нечего.
  - refuse: W lead A♠
    rule: common.held
  - W lead 7♣
  - expect: {turn: N}
