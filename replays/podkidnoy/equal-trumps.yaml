format: 2
game: podkidnoy
title:
  en: Two sixes of trumps
  ru: Две козырные шестёрки
seats: [W, N, S]
options:
  packs: 2
position:
  trump: ♣
  opening: true
  hands:
    W: 9♣ 8♦ 10♠ J♥ Q♥ A♦
    N: 6♣ 7♥ 8♠ 10♦ K♠ K♦
    S: 6♣ 7♠ 9♥ 10♠ J♦ A♥
steps:
  - expect: {turn: N}
    note:
      en: North and South both have the six of trumps. North comes first, counting from the dealer's left.
      ru: Козырная шестёрка есть и у Севера, и у Юга. Ходит Север — он раньше по часовой стрелке от сдающего.
  - N lead 7♥
