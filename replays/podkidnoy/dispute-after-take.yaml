format: 2
game: podkidnoy
title:
  en: Two more sevens, but not three
  ru: Ещё две семёрки, но не три
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 7♣ 7♠ 7♥ 7♦ K♠
    N: 6♠ 8♥ 10♠
steps:
  - S lead 7♣
  - N take
  - refuse: S add 7♠ 7♥ 7♦
    rule: durak.limit
    note:
      en: North holds three cards; the one on the table does not count as held yet.
      ru: "У Севера три карты: та, что на столе, ещё не считается взятой."
  - S add 7♠ 7♥
  - expect: {turn: S, hands: {N: 6♠ 8♥ 10♠ 7♣ 7♠ 7♥}}
