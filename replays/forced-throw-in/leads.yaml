format: 2
game: forced-throw-in
title:
  en: One rank only
  ru: Только одно достоинство
seats: [W, N, S]
position:
  trump: ♠
  hands:
    W: 8♦ 8♥ 9♣ K♦
    N: 10♦ J♥ Q♣
    S: 7♣ A♥ 6♠
steps:
  - refuse: W lead 8♦ 8♥ 9♣
    rule: bout.lead
    note:
      en: The nine cannot go with the eights.
      ru: Девятку вместе с восьмёрками положить нельзя.
  - try:
      - W lead 8♦
      - expect: {turn: N, hands: {W: 8♥ 9♣ K♦}}
    note:
      en: The attacker may keep the other eight, but cannot throw it in later.
      ru: Тот, кто ходит, может придержать вторую восьмёрку. Но подкинуть её потом уже нельзя.
  - W lead 8♦ 8♥
  - expect: {turn: N, table: 8♦ 8♥}
