format: 2
game: podkidnoy
title:
  en: Nobody has a trump
  ru: Козырей нет ни у кого
seats: [S, N]
position:
  trump: ♣
  opening: true
  hands:
    S: 7♠ 8♦ 10♠ J♥ Q♥ A♦
    N: 6♦ 7♥ 8♠ 10♦ K♠ K♦
steps:
  - refuse: N lead 6♦
    rule: common.turn
    note:
      en: North dealt. With no trump in any hand, the player on the dealer's left leads.
      ru: Сдавал Север. Раз козырей ни у кого нет, ходит тот, кто слева от сдающего.
  - S lead 7♠
