format: 1
game: forced-throw-in
title:
  en: Throwing in against yourself
  ru: Подкинуть самому себе
seats: [W, N, S]
position:
  trump: ♠
  hands:
    W: 7♦ Q♥ K♣
    N: 7♣ 9♦ 10♣ J♥ A♦
    S: 7♥ 9♣ 8♠
steps:
  - W lead 7♦
  - refuse: N pass
    rule: forced-throw-in.add
    note:
      en: >-
        Being the defender is no excuse: the seven of clubs must go on the table.
      ru: >-
        Отбивающемуся поблажки нет: трефовую семёрку нужно выложить.
  - refuse: N beat 9♦
    rule: common.word
    note:
      en: The defence begins only when everyone has thrown in.
      ru: Бить начинают, только когда все подкинули.
  - N add 7♣
  - refuse: S add 9♣
    rule: forced-throw-in.add
    note:
      en: Only the rank that was led goes in.
      ru: Подкидывают только то достоинство, с которого пошли.
  - S add 7♥
  - N beat 7♦ with 9♦
  - N beat 7♣ with 10♣
  - move: N beat J♥
    note:
      en: >-
        The duty has done North a favour: four cards gone in one bout. South's nine cannot follow, though a
        nine was played.
      ru: >-
        Обязанность пошла Северу на пользу: за один заход ушли четыре карты. А девятку Юг не подкинет, хотя
        девяткой и били.
  - expect: {turn: N, hands: {N: A♦, S: 9♣ 8♠}}
