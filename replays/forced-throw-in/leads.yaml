format: 1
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
      en: A pair carries no odd card here.
      ru: Карту в придачу к паре здесь не дают.
  - try:
      - W lead 8♦
      - expect: {turn: N, hands: {W: 8♥ 9♣ K♦}}
    note:
      en: The attacker alone may hold back a plain card of the rank, but cannot add it later.
      ru: >-
        Только ходящий вправе придержать некозырную карту того же достоинства. Но подкинуть её потом уже
        нельзя.
  - W lead 8♦ 8♥
  - expect: {turn: N, table: 8♦ 8♥}
