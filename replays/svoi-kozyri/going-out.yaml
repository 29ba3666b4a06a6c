format: 2
game: svoi-kozyri
title:
  en: Out on a beat
  ru: Побил и вышел
seats: [W, N, E]
position:
  trumps: {W: ♠, N: ♥, E: ♦}
  hands:
    W: 7♣ 6♦
    N: 10♣
    E: Q♣ 8♠
steps:
  - W lead 7♣
  - move: N beat 10♣
    note:
      en: North is out, and nobody has to beat the ten.
      ru: Север вышел, и десятку бить не нужно.
  - expect: {out: [N], turn: E, legal: [add Q♣, add 8♠]}
  - move: E add 8♠
    note:
      en: East lays any one card. Spades are West's own trumps, but West has none.
      ru: Восток кладёт одну любую карту. Пики — козыри Запада, но у него их нет.
  - W take
  - E lead Q♣
  - move: W beat 8♠
    note:
      en: West trumps the queen, but is left with cards.
      ru: Даму Запад бьёт козырем, но остаётся с картами.
  - expect: {over: true, winner: N, loser: W}
