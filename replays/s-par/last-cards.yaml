format: 1
game: s-par
title:
  en: The last cards on both sides
  ru: Последние карты у обоих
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
      en: South ran out first, but North is not left holding cards, so there is no fool.
      ru: >-
        Юг избавился от карт первым, но и Север с картами не остался: дурака нет.
  - expect: {over: true, winner: null, loser: null}
