format: 2
game: kryt-navalivat
title:
  en: Saving a trump
  ru: Козырь жалко
seats: [S, N]
position:
  pile: 8♣ 10♣ A♠
  hands: {S: K♦ 7♣ 9♥, N: 6♠ 7♥ Q♥}
  stock: 9♣ J♦
steps:
  - expect: {legal: [beat K♦, take]}
  - move: S take
    note:
      en: >-
        South could trump, but one ace is a small price for keeping the king. With four cards, South draws
        nothing.
      ru: >-
        Юг мог бы побить козырем, но дешевле взять одного туза и сберечь короля. С четырьмя картами не
        добирают.
  - expect: {turn: N, stock: 2, table: 8♣ 10♣, hands: {S: K♦ 7♣ 9♥ A♠}}
