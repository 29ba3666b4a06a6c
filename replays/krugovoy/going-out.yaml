format: 2
game: krugovoy
title:
  en: A shorter round
  ru: Круг становится короче
seats: [W, N, E, S]
position:
  trump: ♠
  hands:
    W: 7♥ 8♦ 9♣
    N: 9♥
    E: Q♥ 6♦ 7♣
    S: K♥ 10♦ J♣
steps:
  - W lead 7♥
  - move: N beat 9♥
    note:
      en: That was North's last card. North is out, whatever happens to it.
      ru: Это последняя карта Севера. Побьют её или возьмут — он уже вышел.
  - expect: {out: [N], turn: E}
  - move: E beat Q♥
    note:
      en: Only three still hold cards, so three cards are enough. South never gets to use the king.
      ru: С картами остались трое, и трёх карт достаточно. До короля Юга очередь не доходит.
  - expect: {turn: E, discard: 7♥ 9♥ Q♥}
  - E lead 6♦
  - S beat 10♦
  - W take
  - expect: {turn: E, table: 10♦}
