format: 2
game: krugovoy
title:
  en: Six black cards
  ru: Шесть чёрных карт
seats: [N, S]
position:
  trump: ♥
  hands:
    N: 8♠ J♠ K♠
    S: 6♠ 6♣ A♣
  lead: S
steps:
  - expect: {wins: S, only_win: lead 6♣}
  - move: S lead 6♣
    ask:
      en: Find the one move that wins.
      ru: Найдите единственный выигрывающий ход.
    note:
      en: >-
        North has no clubs, and must take either of yours. But a card taken can be used: had you begun with
        the ace, it would be waiting for this six.
      ru: >-
        Треф у Севера нет, и любую вашу трефу ему придётся взять. Но взятой картой можно бить: начни вы с
        туза, Север побил бы им эту шестёрку.
  - N take
  - expect: {wins: S, only_win: lead A♣}
  - move: S lead A♣
    ask:
      en: Again, only one move wins.
      ru: И снова выигрывает только один ход.
    note:
      en: The six that North has just taken is no use against the ace.
      ru: Только что взятая шестёрка против туза бессильна.
  - N take
  - move: S lead 6♠
    note:
      en: The one card that North could beat goes last, when nobody has to answer it.
      ru: >-
        Единственная карта, которую Север мог побить, уходит последней: отвечать на неё уже не придётся.
  - expect: {over: true, winner: S}
