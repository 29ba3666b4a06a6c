format: 2
game: podkidnoy
title:
  en: Two cards in hand, two on the table
  ru: Две карты на руках — две на столе
seats: [S, N]
position:
  trump: ♦
  hands:
    S: 8♣ 8♠ 8♥ K♣
    N: 10♣ J♠
steps:
  - refuse: S lead 8♣ 8♠ 8♥
    rule: durak.limit
  - S lead 8♣ 8♠
  - N beat 8♣ with 10♣
  - move: N beat 8♠ with J♠
    note:
      en: With no cards left, North cannot be given the third eight.
      ru: Карт у Севера не осталось, и третью восьмёрку ему уже не подкинуть.
  - expect: {over: true, loser: S}
