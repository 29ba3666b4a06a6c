format: 1
game: podkidnoy
title:
  en: A trump shown, not spent
  ru: Козыря показывают, но не отдают
seats: [S, N]
options:
  transfer: true
  show_transfer: true
position:
  trump: ♥
  hands:
    S: 8♠ 8♣ K♦ Q♣
    N: 8♥ 6♦ 7♦
steps:
  - S lead 8♠
  - move: N show 8♥
    note:
      en: The attack changes hands and the trump stays where it is.
      ru: Ход переведён, а козырь остался на руках.
  - expect: {turn: S, table: 8♠, hands: {N: 8♥ 6♦ 7♦}}
  - S transfer 8♣
  - refuse: N show 8♥
    rule: durak.show
    note:
      en: The same card will not work twice in a deal.
      ru: Второй раз за партию та же карта не сработает.
  - N take
