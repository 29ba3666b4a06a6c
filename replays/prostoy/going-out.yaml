format: 2
game: prostoy
title:
  en: The lead passes on
  ru: Ход переходит дальше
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
      en: North would lead now, but is out, so South leads.
      ru: Ходить должен был Север, но он вышел, и ходит Юг.
  - S lead 9♥
  - W take
  - expect: {over: true, out: [N, S], winner: N, loser: W, epaulettes: null}
