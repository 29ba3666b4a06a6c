include: [manners]
names:
  game-dudak:
    - {stated: dudak-name, at: pagat-dudak whole}
    - {coined: dudak-russian, at: pagat-dudak whole}
rules:
  dudak.deal:
    - {stated: dudak-deal, at: pagat-dudak whole}
    - {reading: dudak-players, at: pagat-dudak whole}
    - {reading: dudak-pack, at: pagat-dudak whole}
  pile.lead, dudak.answer, pile.add:
    - {stated: dudak-play, at: pagat-dudak whole}
  dudak.beat:
    - {stated: dudak-beat, at: pagat-dudak whole}
  dudak.lift:
    - {stated: dudak-lift, at: pagat-dudak whole}
  dudak.declare:
    - {stated: dudak-declare, at: pagat-dudak whole}
  dudak.last-suit:
    - {stated: dudak-last-suit, at: pagat-dudak whole}
  dudak.take:
    - {stated: dudak-take, at: pagat-dudak whole}
  pile.must-beat:
    - {reading: pile-free-take, at: pagat-dudak whole}
  pile.after-take:
    - {reading: pile-after-take, at: compilation 9.7}
  dudak.last-card:
    - {stated: dudak-last-card, at: pagat-dudak whole}
    - {reading: dudak-last-card, at: pagat-dudak whole}
  common.out, common.over:
    - {stated: dudak-over, at: pagat-dudak whole}
  common.over:
    - {reading: pile-winner, at: pagat-dudak whole}
