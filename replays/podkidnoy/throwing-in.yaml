format: 1
game: podkidnoy
title:
  en: Every beat opens a new rank
  ru: Чем побил, то и подкинут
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
      en: The jack is dearer, but South has no jack to throw at it.
      ru: Валет дороже, зато валетов у Юга нет и подкинуть к нему нечего.
  - N beat 10♠
  - refuse: S add Q♦
    rule: durak.throw-in
    note:
      en: There is no queen on the table.
      ru: Дамы на столе нет.
  - refuse: S add 7♦ 10♣
    rule: durak.throw-in
    note:
      en: Both ranks are there, but they go in one at a time.
      ru: Подходят обе карты, но разные достоинства подкидывают по очереди.
  - move: S add 10♣
    note:
      en: North's own ten made this possible, and it will cost an ace.
      ru: Эту возможность открыла десятка самого Севера — и обойдётся она ему в туза.
  - N beat A♣
  - move: S pass
    note:
      en: Throwing in is a right, not a duty.
      ru: Подкидывать — право, а не обязанность.
  - expect: {turn: N, discard: 7♠ 10♠ 10♣ A♣}
