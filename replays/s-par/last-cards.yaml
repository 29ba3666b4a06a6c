format: 2
game: s-par
title:
  en: No fool this time
  ru: Дурака нет
seats: [S, N]
position:
  trump: ♣
  hands:
    S: J♦ J♠
    N: K♦ 7♣
steps:
  - S lead J♦ J♠
  - try:
      - N beat J♦ with 7♣
      - N take
      - expect: {winner: S, loser: N}
    note:
      en: Put the trump on the wrong jack, and the king has nothing to beat.
      ru: Стоит положить козыря не на того валета — и королю бить нечего.
  - N beat J♦ with K♦
  - move: N beat 7♣
    note:
      en: "South ran out first, but North has no cards left either: a draw."
      ru: "Юг избавился от карт первым, но и у Севера их не осталось: ничья."
  - expect: {over: true, winner: null, loser: null}
