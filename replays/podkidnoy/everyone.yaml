format: 1
game: podkidnoy
title:
  en: Three against one
  ru: Трое на одного
seats: [W, N, E, S]
position:
  trump: ♥
  hands:
    W: 7♠ 10♦ K♦
    N: 10♠ Q♣ J♦ 6♠ 8♣
    E: 7♣ 9♥
    S: 7♦ A♣
steps:
  - W lead 7♠
  - N beat 10♠
  - refuse: S add 7♦
    rule: common.turn
    note:
      en: The attacker has the first say, then East.
      ru: Первое слово за ходившим, потом очередь Востока.
  - W pass
  - E add 7♣
  - N beat Q♣
  - move: W add 10♦
    note:
      en: After every beat the asking starts again, so West may have second thoughts.
      ru: После каждой побитой карты очередь начинается заново, и Запад вправе передумать.
  - N beat J♦
  - move: S add 7♦
    note:
      en: The jack was North's only diamond. Waiting has turned a mere seven into the decisive card.
      ru: Валет был у Севера единственной бубной. Дождавшись своего часа, простая семёрка решает дело.
  - N take
  - expect: {turn: E, hands: {N: 10♠ Q♣ J♦ 6♠ 8♣ 7♠ 7♣ 10♦ 7♦}}
