format: 1
game: durak
title:
  en: A defender with three cards
  ru: У отбивающегося три карты
seats: [S, N]
position:
  trump: ♥
  hands:
    S: 9♠ 9♣ 9♦ 9♥ K♠
    N: J♠ 10♣ Q♦
steps:
  - refuse: S lead 9♠ 9♣ 9♦ 9♥
    rule: durak.limit
    note:
      en: Three cards cannot answer four.
      ru: Тремя картами четыре не покрыть.
  - S lead 9♠
  - N beat J♠
  - S add 9♣
  - N beat 10♣
  - move: S add 9♦
    note:
      en: >-
        A third card against a hand of one is fair: the beaten cards no longer count against the hand.
      ru: >-
        У Севера одна карта, и третью подкинуть можно: с рукой сравнивают только непобитые карты.
  - N beat Q♦
  - expect: {over: true, winner: N, loser: S}
