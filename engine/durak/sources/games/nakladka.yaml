include: [manners]
names:
  game-nakladka:
    - {stated: nakladka-name, at: shram nakladka}
rules:
  nakladka.pack:
    - {stated: nakladka-pack, at: compilation 1.1}
    - {reading: nakladka-pack, at: compilation 1.1}
    - {reading: nakladka-any-pack, at: compilation 1.1, when: {pack: [36, 52]}}
  common.deal-all:
    - {stated: nakladka-deal, at: compilation 1.2-3}
    - {reading: common-deal-all, at: compilation 1.1-2}
    - {stated: nakladka-either-pack, at: compilation 1.1, when: {pack: [36, 52]}}
  round.lead:
    - {stated: nakladka-lead, at: compilation 1.3}
  common.beat:
    - {stated: beat-from-polsky, at: compilation 9.5}
  round.answer:
    - {stated: nakladka-answer, at: compilation 1.3-4}
  round.must-beat:
    - {stated: nakladka-duty, at: compilation 1.3-4, when: {must_beat: true}}
    - {reading: round-free-take, at: compilation 1.3, when: {must_beat: false}}
  nakladka.take:
    - {stated: nakladka-take, at: compilation 1.4}
  round.discard:
    - {stated: nakladka-discard, at: compilation 1.3}
    - {reading: round-discard, at: [compilation 1.3, compilation 10.19]}
  common.out:
    - {stated: nakladka-out, at: compilation 1.5-6}
    - {reading: round-lead-passes, at: compilation 1.3}
  nakladka.two-left:
    - {stated: nakladka-two-left, at: compilation 1.5}
    - {reading: nakladka-two-left, at: compilation 1.5}
  s-par.lead:
    - {stated: nakladka-pairs, at: [compilation 1.5, compilation 7.3, compilation 7.6]}
    - {reading: s-par-four-of-a-rank, at: compilation 7.3}
  s-par.limit:
    - {stated: nakladka-limit, at: [compilation 1.5, compilation 7.6]}
    - {reading: s-par-limit, at: compilation 7.6}
  bout.defend:
    - {stated: nakladka-defend, at: [compilation 1.5, compilation 7.4]}
  bout.take:
    - {stated: nakladka-take-lead, at: [compilation 1.5, compilation 7.4]}
    - {reading: bout-take, note: s-par-free-take, at: compilation 7.4}
  bout.out:
    - {reading: modern-out, at: [compilation 1.5-6, compilation 7.8]}
  common.over:
    - {stated: only-a-loser, at: compilation 1.6}
    - {reading: common-over, at: compilation 1.6}
  bout.draw:
    - {reading: bout-draw, note: nakladka-draw, at: [compilation 1.6, compilation 7.8]}
