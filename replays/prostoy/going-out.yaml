format: 1
game: prostoy
title:
  en: The lead passes over an empty seat
  ru: Ход переходит через вышедшего
seats: [W, N, S]
position:
  trump: ♣
  hands:
    W: 8♦ K♠
    N: 10♦
    S: 9♥
steps:
  - move: W lead 8♦
    note:
      en: >-
        A mistake: the king would have made North take.
      ru: >-
        Ошибка: короля Северу пришлось бы взять.
  - N beat 10♦
  - expect: {turn: S, out: [N]}
    note:
      en: North has earned the lead but is out, so South gets it.
      ru: Ход заработал Север, но он вышел, и ходить будет Юг.
  - S lead 9♥
  - W take
  - expect: {over: true, out: [N, S], winner: N, loser: W}
