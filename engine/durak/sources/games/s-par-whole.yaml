include: [manners]
rules:
  s-par-whole.pack:
    - {unaudited: source}
    - {reading: s-par-whole-pack}
  common.deal-all:
    - {unaudited: source}
  s-par.lead:
    - {reading: s-par-whole-played-with-pairs}
    - {reading: s-par-four-of-a-rank}
  s-par.limit:
    - {reading: s-par-whole-played-with-pairs}
    - {reading: s-par-limit}
  common.beat:
    - {reading: s-par-whole-played-with-pairs}
  bout.defend:
    - {reading: s-par-whole-played-with-pairs}
  bout.take:
    - {reading: s-par-whole-played-with-pairs}
    - {reading: bout-take}
  bout.out:
    - {reading: s-par-whole-played-with-pairs}
  bout.draw:
    - {reading: bout-draw}
  common.over:
    - {reading: s-par-whole-played-with-pairs}
    - {reading: common-over}
