include: [manners]
names:
  game-panjpar:
    - {stated: panjpar-name, at: pagat-panjpar whole}
    - {coined: panjpar-russian-name, at: pagat-panjpar whole}
rules:
  panjpar.deal:
    - {stated: panjpar-deal, at: pagat-panjpar whole}
  prostoy.lead:
    - {stated: prostoy-lead, at: pagat-panjpar whole}
    - {reading: s-par-four-of-a-rank, note: prostoy-four-of-a-rank, at: compilation 7.3}
  s-par.limit:
    - {stated: prostoy-limit, at: pagat-panjpar whole}
  common.beat:
    - {stated: prostoy-beat, at: pagat-panjpar whole}
  bout.defend:
    - {stated: prostoy-defend, at: pagat-panjpar whole}
  prostoy.take:
    - {stated: prostoy-take, at: pagat-panjpar whole}
    - {reading: bout-take, note: panjpar-like-simple, at: pagat-panjpar whole}
  bout.refill:
    - {stated: prostoy-refill, at: pagat-panjpar whole}
  bout.out:
    - {stated: prostoy-out, at: pagat-panjpar whole}
  common.over:
    - {stated: prostoy-over, at: pagat-panjpar whole}
    - {reading: common-over, at: pagat-panjpar whole}
  bout.draw:
    - {reading: bout-draw, note: panjpar-like-simple, at: pagat-panjpar whole}
  panjpar.counting:
    - {stated: panjpar-counting, at: pagat-panjpar whole}
