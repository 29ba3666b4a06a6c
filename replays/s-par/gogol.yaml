format: 2
game: s-par
title:
  en: The game with the witch
  ru: Партия с ведьмой
origin: reconstructed
supplied:
  cards: 10♥ 8♣ K♠ A♦
  suits: J♥ Q♥ K♥ A♥
  trump: true
source:
  en: Gogol, “The Lost Letter” (1831), the last of the three deals
  ru: Гоголь, «Пропавшая грамота» (1831), последняя из трёх партий
note:
  en: >-
    South is the hero and North the witch. The trump suit, the witch's hand and her last two answers are ours.
  ru: Юг — герой повести, Север — ведьма. Козырную масть, карты ведьмы и два её последних ответа выбрали мы.
seats: [S, N]
position:
  trump: ♥
  hands:
    S: J♥ Q♥ K♥ A♥
    N: 10♥ 8♣ K♠ A♦
steps:
  - refuse: S lead A♥ J♥
    rule: s-par.lead
    note:
      en: >-
        Four trumps, but no pair: by these rules they go one at a time.
      ru: >-
        Четыре козыря — и ни одной пары: по этим правилам ходить придётся по одной.
  - move: S lead Q♥
    note:
      en: Both higher trumps are in the hero's own hand.
      ru: Оба старших козыря у самого героя.
  - N take
  - S lead K♥
  - move: N take
    note:
      en: Each take costs the witch her lead.
      ru: Каждый раз, когда ведьма берёт, она теряет ход.
  - try:
      - S lead J♥
      - N beat Q♥
      - expect: {turn: N}
    note:
      en: >-
        Leading the jack now would give up the lead: the witch has picked up two cards that beat it.
      ru: >-
        Пойти сейчас валетом — значит отдать ход: ведьма уже взяла две карты, которые его бьют.
  - S lead A♥
  - N take
  - move: S lead J♥
    note:
      en: The one card that the witch can beat comes last, when beating it can no longer help her.
      ru: Единственная карта, которую ведьма может побить, идёт последней, когда это её уже не спасёт.
  - N beat Q♥
  - expect: {over: true, winner: S, loser: N}
