include: [manners]
names:
  game-mustamaija:
    - {stated: mustamaija-name, at: pagat-mustamaija whole}
    - {coined: mustamaija-russian-name, at: pagat-mustamaija whole}
rules:
  mustamaija.deal:
    - {stated: mustamaija-deal, at: pagat-mustamaija whole}
    - {reading: mustamaija-spade, at: pagat-mustamaija whole}
    - {reading: mustamaija-turned, at: pagat-mustamaija whole}
  mustamaija.lead:
    - {stated: mustamaija-lead, at: pagat-mustamaija whole}
  mustamaija.limit:
    - {stated: mustamaija-limit, at: pagat-mustamaija whole}
  mustamaija.refill:
    - {stated: mustamaija-refill, at: pagat-mustamaija whole}
  common.beat:
    - {stated: prostoy-beat, at: pagat-mustamaija whole}
  mustamaija.queen:
    - {stated: mustamaija-queen, at: pagat-mustamaija whole}
  bout.defend:
    - {stated: prostoy-defend, at: pagat-mustamaija whole}
  prostoy.take:
    - {stated: mustamaija-take, at: pagat-mustamaija whole}
  bout.out:
    - {stated: prostoy-out, at: pagat-mustamaija whole}
  bout.draw:
    - {stated: mustamaija-loser, at: pagat-mustamaija whole}
    - {reading: bout-draw, note: mustamaija-without-queen, at: pagat-mustamaija whole}
  common.over:
    - {stated: mustamaija-loser, at: pagat-mustamaija whole}
    - {reading: common-over, at: pagat-mustamaija whole}
