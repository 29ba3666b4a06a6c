format: 2
game: shithead
title:
  en: Playing blind
  ru: Игра вслепую
seats: [W, N, E]
position:
  hands: {N: 6♣}
  down: {W: 4♠ A♦, E: 9♥}
  pile: J♣
steps:
  - expect: {legal: [flip 1, flip 2]}
  - refuse: W take
    rule: shithead.face-down
    note:
      en: One of the two cards may yet go on the jack.
      ru: Вдруг одна из двух карт пройдёт на валета.
  - try:
      - W flip 2
      - expect: {table: J♣ A♦, turn: N}
    note:
      en: The other card would have been high enough.
      ru: Другая карта прошла бы.
  - move: W flip 1
    note:
      en: West has a hand again, and must play it out before the next flip.
      ru: У Запада снова карты на руках, и до закрытой теперь не добраться, пока они не уйдут.
  - expect: {hands: {W: 4♠ J♣}, down: {W: A♦}}
  - N play 6♣
  - E flip 1
  - expect: {out: [N, E], winner: N, loser: W}
