include: [manners]
rules:
  bout.deal:
    - {unaudited: source}
  s-par.lead:
    - {unaudited: source}
    - {reading: s-par-four-of-a-rank}
  s-par.limit:
    - {unaudited: source}
    - {reading: s-par-limit}
  common.beat:
    - {unaudited: source}
  bout.defend:
    - {unaudited: source}
  bout.take:
    - {unaudited: source}
    - {reading: bout-take}
  bout.out:
    - {unaudited: source}
  bout.draw:
    - {reading: bout-draw}
  bout.refill:
    - {unaudited: source}
    - {reading: bout-refill-order}
  common.over:
    - {unaudited: source}
  s-par.dealer:
    - {unaudited: source}
  s-par.warning:
    - {unaudited: source}
  s-par.discard:
    - {unaudited: source}
