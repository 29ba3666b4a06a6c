format: 1
game: krugovoy
title:
  en: No saving the trump ace
  ru: Козырного туза не приберечь
seats: [W, N, E]
position:
  trump: ♥
  hands:
    W: 10♠ 7♣ 8♦
    N: A♥ 6♣ 9♦
    E: K♠ 7♥ J♣
steps:
  - W lead 10♠
  - refuse: N take
    rule: round.must-beat
    note:
      en: North would gladly take a ten to keep the best card in the game.
      ru: Север охотно взял бы десятку, лишь бы сохранить лучшую карту в игре.
  - expect: {legal: [beat A♥]}
  - N beat A♥
  - E take
  - move: W take
    note:
      en: Nothing beats the trump ace, so it lies there until it is the bottom card. West has won it with a ten.
      ru: Козырного туза не побить, и он лежит, пока не окажется нижним. Запад выменял его на десятку.
  - expect: {turn: N, hands: {W: 7♣ 8♦ A♥}}
