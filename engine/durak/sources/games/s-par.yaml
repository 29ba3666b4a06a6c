include: [manners]
names:
  game-s-par:
    - {stated: s-par-name, at: [compilation 1.5, shram s-par]}
  set-source:
    - {coined: s-par-source-set, at: compilation 7.8}
rules:
  bout.deal:
    - {stated: s-par-deal, at: compilation 7.1-3}
    - {stated: s-par-full-pack, at: compilation 7.1, when: {pack: 52}}
    - {assumed: dealt-singly}
  s-par.lead:
    - {stated: s-par-lead, at: [compilation 7.3-4, compilation 7.6]}
    - {reading: s-par-four-of-a-rank, at: compilation 7.3}
  s-par.limit:
    - {stated: s-par-limit, at: compilation 7.6}
    - {reading: s-par-limit, at: compilation 7.6}
  common.beat:
    - {stated: beat-from-polsky, at: compilation 9.5}
  bout.defend:
    - {stated: s-par-defend, at: compilation 7.4}
  bout.take:
    - {stated: s-par-take, at: compilation 7.4}
    - {reading: bout-take, note: s-par-free-take, at: compilation 7.4}
  bout.refill:
    - {stated: s-par-refill, at: compilation 7.5}
    - {reading: bout-refill-order, note: s-par-refill-order, at: compilation 7.5}
  bout.out:
    - {stated: s-par-out, at: compilation 7.8}
    - {reading: modern-out, at: compilation 7.8}
  common.over:
    - {stated: s-par-over, at: compilation 7.8}
  bout.draw:
    - {reading: s-par-draw, at: compilation 7.8, when: {draws: true}}
    - {stated: s-par-no-draws, at: compilation 7.8, when: {draws: false}}
  s-par.dealer:
    - {stated: s-par-dealer, at: compilation 7.2}
  s-par.warning:
    - {stated: s-par-warning, at: compilation 7.6}
  s-par.discard:
    - {stated: s-par-discard, at: compilation 7.7}
