include: [manners]
rules:
  common.deal-all:
    - {unaudited: source}
    - {reading: common-deal-all}
  round.lead:
    - {unaudited: source}
  common.beat:
    - {unaudited: source}
  round.answer:
    - {unaudited: source}
  round.must-beat:
    - {unaudited: source}
  round.discard:
    - {unaudited: source}
    - {reading: round-discard}
  common.out:
    - {unaudited: source}
  nakladka.pack:
    - {reading: nakladka-pack}
  nakladka.take:
    - {unaudited: source}
  nakladka.two-left:
    - {unaudited: source}
    - {reading: nakladka-two-left}
  s-par.lead:
    - {unaudited: source}
    - {reading: s-par-four-of-a-rank}
  s-par.limit:
    - {unaudited: source}
    - {reading: s-par-limit}
  bout.defend:
    - {unaudited: source}
  bout.take:
    - {unaudited: source}
    - {reading: bout-take}
  bout.out:
    - {unaudited: source}
  bout.draw:
    - {reading: bout-draw}
  common.over:
    - {unaudited: source}
    - {reading: common-over}
