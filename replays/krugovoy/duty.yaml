format: 2
game: krugovoy
title:
  en: The trump ace must go
  ru: Туза не приберечь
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
      en: >-
        North would rather take the ten and keep the ace of trumps. But the ace beats it, so North must play
        it.
      ru: Север охотно взял бы десятку и сберёг козырного туза. Но раз есть чем бить, надо бить.
  - expect: {legal: [beat A♥]}
  - N beat A♥
  - E take
  - move: W take
    note:
      en: Nothing beats the ace of trumps. East has taken the ten from under it, so West gets the ace itself.
      ru: Козырного туза не побить. Десятку из-под него взял Восток, и сам туз достаётся Западу.
  - expect: {turn: N, hands: {W: 7♣ 8♦ A♥}}
