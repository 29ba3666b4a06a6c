format: 2
game: s-par
title:
  en: Two out in one bout
  ru: Двое выходят за один кон
seats: [W, N, E]
position:
  trump: ♦
  hands:
    W: 8♣ 8♠
    N: 10♣ 6♦
    E: A♦ A♣
steps:
  - move: W lead 8♣ 8♠
    note:
      en: The stock is gone, so West will draw nothing. But nobody goes out until the bout is over.
      ru: Колода кончилась, и добирать Западу нечего. Но до конца кона из игры не выходят.
  - expect: {out: [], over: false}
  - N beat 8♣ with 10♣
  - move: N beat 6♦
    note:
      en: West's hand emptied before North's, so West wins. East loses with two aces and never had a turn.
      ru: >-
        Запад остался без карт раньше Севера — он и выиграл. А Восток проиграл с двумя тузами, так и не
        дождавшись хода.
  - expect: {over: true, out: [W, N], winner: W, loser: E}
