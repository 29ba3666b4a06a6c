format: 2
game: podkidnoy
title:
  en: A ten on a ten
  ru: Чем побил, то и подкинут
options: {add_ranks: table}
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 7♠ 7♦ 10♣ Q♦ K♠
    N: 10♠ J♠ 9♦ A♣ 6♣
steps:
  - S lead 7♠
  - try:
      - N beat J♠
      - expect: {legal: [add 7♦, pass]}
    note:
      en: The jack is the higher card to spend, but South has no jack to throw in.
      ru: Валет дороже, зато валетов у Юга нет и подкинуть к нему нечего.
  - N beat 10♠
  - refuse: S add Q♦
    rule: durak.throw-in
    note:
      en: There is no queen on the table.
      ru: Дамы на столе нет.
  - try:
      - S add 7♦ 10♣
      - expect: {turn: N, table: 7♠ 10♠ 7♦ 10♣}
    note:
      en: Both ranks are on the table, so South could throw in both cards at once.
      ru: На столе есть и семёрка, и десятка, так что Юг мог бы подкинуть обе карты сразу.
  - move: S add 10♣
    note:
      en: North beat with a ten, so South may throw in a ten. It will cost North an ace.
      ru: Север побил десяткой — десятку ему и подкинули. Придётся отдать туза.
  - N beat A♣
  - move: S pass
    note:
      en: South could throw in the seven, but does not have to.
      ru: Юг мог бы подкинуть семёрку, но не обязан.
  - expect: {turn: N, discard: 7♠ 10♠ 10♣ A♣}
