include: [manners]
rules:
  bout.deal:
    - {unaudited: outside}
  prostoy.lead:
    - {unaudited: outside}
    - {reading: s-par-four-of-a-rank}
  s-par.limit:
    - {unaudited: outside}
  common.beat:
    - {unaudited: outside}
  bout.defend:
    - {unaudited: outside}
  prostoy.take:
    - {unaudited: outside}
    - {reading: bout-take}
    - {reading: prostoy-take}
  bout.refill:
    - {unaudited: outside}
    - {reading: bout-refill-order}
  bout.out:
    - {unaudited: outside}
  bout.draw:
    - {reading: bout-draw}
  common.over:
    - {unaudited: outside}
    - {reading: common-over}
