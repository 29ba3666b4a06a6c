format: 2
game: besicovitch
title:
  en: North's only trump
  ru: Единственный козырь Севера
seats: [N, S]
position:
  trumps: {N: ♦, S: ♠}
  hands: {N: 9♣ Q♣ J♦ K♥, S: 9♠ J♠ J♣ 9♥}
  lead: S
steps:
  - expect: {wins: S, only_win: lead 9♠}
  - move: S lead 9♠
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        North has no spades, so only the jack of diamonds beats it. You still have a trump for whatever is
        added.
      ru: >-
        Пик у Севера нет, и побить он может только бубновым валетом. А у вас на любую наваленную карту
        остаётся козырь.
  - N beat J♦
  - N add Q♣
  - S beat J♠
  - expect: {wins: S, only_win: add J♣}
  - move: S add J♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: The queen of clubs and the trump are both in the pile, so North cannot beat the jack.
      ru: "И трефовая дама, и козырь уже в куче: валета Северу побить нечем."
  - N take
  - S lead 9♥
  - expect: {over: true, winner: S}
