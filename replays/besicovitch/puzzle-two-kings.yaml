format: 2
game: besicovitch
title:
  en: Against two kings
  ru: Против двух королей
seats: [N, S]
position:
  trumps: {N: ♦, S: ♠}
  hands: {N: Q♠ A♠ K♣ K♥, S: J♠ K♠ Q♣ 9♥}
  lead: S
steps:
  - expect: {wins: S, only_win: lead J♠}
  - move: S lead J♠
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        North can beat every card you have. Give up the small trump, and keep the king, which beats North's
        queen.
      ru: "Север бьёт любую вашу карту. Отдайте младший козырь, а короля оставьте: он старше дамы Севера."
  - N beat Q♠
  - N add K♣
  - expect: {wins: S, only_win: beat K♠}
  - move: S beat K♠
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
  - expect: {wins: S, only_win: add Q♣}
  - move: S add Q♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: North has just parted with the one card that beat this queen.
      ru: С единственной картой, которая била эту даму, Север только что расстался.
  - N take
  - S lead 9♥
  - expect: {over: true, winner: S}
