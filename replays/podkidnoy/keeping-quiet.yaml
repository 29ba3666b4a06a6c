format: 2
game: podkidnoy
title:
  en: Keeping quiet
  ru: Козырь утаили
seats: [S, N]
position:
  trump: ♣
  opening: true
  lead: N
  hands:
    S: 6♣ 8♦ 10♠ J♥ Q♥ A♦
    N: 9♣ 7♥ 8♠ 10♦ K♠ K♦
steps:
  - expect: {turn: N}
    note:
      en: South has the six of trumps but says nothing, giving up the first lead to keep the card hidden.
      ru: >-
        Козырная шестёрка у Юга, но он молчит: уступает первый ход, зато не выдаёт карту.
  - N lead 7♥
  - S beat J♥
