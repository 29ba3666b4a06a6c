include: [manners]
names:
  game-s-par-whole:
    - {coined: s-par-whole-name, at: compilation 2}
rules:
  s-par-whole.pack:
    - {stated: s-par-whole-pack, at: compilation 2.1}
    - {reading: s-par-whole-pack, at: compilation 2.1}
  common.deal-all:
    - {stated: s-par-whole-deal, at: compilation 2.2}
    - {reading: s-par-whole-first-lead, at: [compilation 2.2, compilation 7.3]}
  s-par.lead:
    - {reading: s-par-whole-played-with-pairs, note: s-par-whole-borrowed, at: [compilation 2.2, compilation 7.3]}
    - {reading: s-par-four-of-a-rank, at: compilation 7.3}
  s-par.limit:
    - {reading: s-par-whole-played-with-pairs, note: s-par-whole-borrowed, at: [compilation 2.2, compilation 7.6]}
    - {reading: s-par-limit, at: compilation 7.6}
  common.beat:
    - {reading: s-par-whole-played-with-pairs, note: s-par-whole-beat, at: [compilation 2.2, compilation 9.5]}
  bout.defend, bout.take:
    - {reading: s-par-whole-played-with-pairs, note: s-par-whole-borrowed, at: [compilation 2.2, compilation 7.4]}
  bout.take:
    - {reading: bout-take, at: compilation 7.4}
  bout.out:
    - {reading: s-par-whole-played-with-pairs, note: s-par-whole-no-stock, at: [compilation 2.2, compilation 7.8]}
    - {reading: modern-out, at: compilation 7.8}
  common.over:
    - {reading: s-par-whole-played-with-pairs, note: s-par-whole-borrowed, at: [compilation 2.2, compilation 7.8]}
    - {reading: common-over, at: compilation 2.2}
  bout.draw:
    - {reading: bout-draw, note: s-par-whole-draw, at: [compilation 2.2, compilation 7.8]}
