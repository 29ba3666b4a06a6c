format: 2
game: podkidnoy
title:
  en: A six for an ace
  ru: Шестёрку на туза
seats: [S, N]
options: {trump_card: swap}
position:
  hands:
    S: K♥ 7♥ 8♣ 9♣ 10♦ Q♠
    N: 6♥ 7♣ 8♦ 9♠ J♦ J♠
  stock: 6♠ 7♦ 10♣ A♥
steps:
  - refuse: S swap 7♥
    rule: bout.swap
    note:
      en: Only the very lowest trump will do.
      ru: Менять можно только самый младший козырь.
  - S lead K♥
  - move: N swap 6♥
    note:
      en: North has to defend, and may swap first. It is still North's turn.
      ru: Северу отбиваться, и перед этим он вправе обменять шестёрку. Ход остаётся за ним.
  - N beat A♥
  - expect: {turn: N, stock: 2, hands: {N: 7♣ 8♦ 9♠ J♦ J♠ 7♦}}
