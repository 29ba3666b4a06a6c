format: 2
game: perevodnoy
title:
  en: The six of clubs
  ru: Шестёрка треф
seats: [N, S]
position:
  trump: ♥
  hands:
    N: 6♣ 7♣ 9♣ A♥
    S: 6♠ 8♣ 7♥
steps:
  - N lead 6♣
  - expect: {wins: S, only_win: beat 8♣}
  - move: S beat 8♣
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный путь к победе.
    note:
      en: >-
        A transfer is tempting, but North would beat both sixes and lead a last card. Beat it, and you have
        the lead yourself.
      ru: >-
        Так и тянет перевести, но Север побил бы обе шестёрки и зашёл с последней карты. Отбейтесь — и ход
        будет ваш.
  - expect: {wins: S, only_win: lead 6♠}
  - move: S lead 6♠
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: North must take it, or give up the ace.
      ru: Северу придётся взять или расстаться с тузом.
  - N beat A♥
  - N lead 7♣
  - move: S beat 7♥
    note:
      en: North has only clubs left, and your small trump beats either.
      ru: У Севера остались одни трефы, и ваш маленький козырь бьёт любую.
  - expect: {over: true, winner: S}
