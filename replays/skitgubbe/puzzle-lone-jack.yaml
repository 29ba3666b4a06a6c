format: 2
game: skitgubbe
title:
  en: The lone jack
  ru: Одинокий валет
seats: [S, N]
position:
  trump: ♥
  hands: {S: 8♦ Q♦ J♣ 9♥, N: 9♦ A♦ 7♥}
steps:
  - expect: {wins: S, only_win: lead J♣}
  - move: S lead J♣
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: North has no clubs, so only the trump beats it. You keep an answer to each diamond.
      ru: Треф у Севера нет, и побить он может только козырем. А у вас остаётся ответ на обе его бубны.
  - N beat 7♥
  - N lead A♦
  - S beat 9♥
  - S lead Q♦
  - N take
  - S lead 8♦
  - expect: {over: true, winner: S}
