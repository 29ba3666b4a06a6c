format: 2
game: forced-throw-in
title:
  en: The defender throws in too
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
  - expect: {legal: [add 7♣]}
  - refuse: N pass
    rule: forced-throw-in.add
    note:
      en: North is the defender, and must throw in the seven of clubs all the same.
      ru: Север отбивается, но трефовую семёрку обязан подкинуть и он.
  - refuse: N beat 9♦
    rule: common.word
    note:
      en: Beating starts only when everyone has thrown in.
      ru: Бить начинают, только когда все подкинули.
  - N add 7♣
  - refuse: S add 9♣
    rule: forced-throw-in.add
    note:
      en: A seven was led, so only sevens go in.
      ru: Пошли с семёрки — подкидывают только семёрки.
  - S add 7♥
  - N beat 7♦ with 9♦
  - N beat 7♣ with 10♣
  - move: N beat J♥
    note:
      en: >-
        North has done well out of it: four cards gone in one bout. There is a nine on the table now, but
        South may not throw in another.
      ru: >-
        Северу это только на пользу: за один кон ушли четыре карты. На столе теперь есть девятка, но свою Юг
        подкинуть не может.
  - expect: {turn: N, hands: {N: A♦, S: 9♣ 8♠}}
