include: [manners]
names:
  game-krugovoy:
    - {coined: krugovoy-name, at: compilation 10}
    - {stated: krugovoy-catalogue, at: [shram krugovoy, shram nameless]}
rules:
  common.deal-all:
    - {stated: krugovoy-deal, at: compilation 10.2-4}
    - {reading: common-deal-all, at: compilation 10.2-3}
  round.lead:
    - {stated: krugovoy-lead, at: [compilation 10.4, compilation 10.6, compilation 10.14]}
  common.beat:
    - {stated: krugovoy-beat, at: compilation 10.6-11}
  round.answer:
    - {stated: krugovoy-answer, at: compilation 10.4}
  round.must-beat:
    - {stated: krugovoy-duty, at: compilation 10.4, when: {must_beat: true}}
    - {reading: round-free-take, at: compilation 10.4, when: {must_beat: false}}
  krugovoy.take:
    - {stated: krugovoy-take, at: compilation 10.4-18}
  round.discard:
    - {stated: krugovoy-discard, at: [compilation 10.4, compilation 10.12, compilation 10.19]}
    - {reading: round-discard, at: compilation 10.19}
  common.out:
    - {stated: krugovoy-out, at: compilation 10.19-20}
    - {reading: round-lead-passes, at: compilation 10.12}
  common.last-answer:
    - {reading: common-last-answer, at: compilation 10.20}
  common.over:
    - {stated: krugovoy-over, at: compilation 10.20}
    - {reading: common-last-answer, at: compilation 10.20, when: {last_answer: true}}
  common.loser-deals:
    - {stated: krugovoy-loser-deals, at: compilation 10.21}
