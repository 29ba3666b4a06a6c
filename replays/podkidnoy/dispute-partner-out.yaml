format: 2
game: podkidnoy
title:
  en: South goes out, and North leads instead
  ru: Юг вышел, и ходит Север
seats: [S, W, N, E]
options: {teams: true}
position:
  trump: ♦
  lead: E
  hands:
    S: 10♣
    W: 6♠ Q♥
    N: 8♠ K♥
    E: 7♣ A♠
steps:
  - E lead 7♣
  - move: S beat 10♣
    note:
      en: South has beaten off and would lead, but that was South's last card.
      ru: Юг отбился, и ходить бы ему, но карта была последней.
  - expect: {turn: N, out: [S]}
  - refuse: W lead 6♠
    rule: common.turn
    note:
      en: West sits next, but the lead belongs to South's side.
      ru: Запад сидит следующим, но ход остаётся за командой Юга.
  - move: N lead 8♠
    note:
      en: East had that side's last turn, so it is West who defends.
      ru: За соперников последним играл Восток, так что отбивается Запад.
  - expect: {turn: W}
