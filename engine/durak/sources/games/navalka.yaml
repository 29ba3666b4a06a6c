include: [manners]
names:
  game-navalka:
    - {coined: navalka-name, at: [compilation 4, shram navalka]}
  game-navalka.alias:
    - {stated: navalka-alias, at: compilation 10.1}
    - {coined: navalka-alias-ours, at: compilation 4}
  set-source:
    - {coined: navalka-source-set, at: compilation 4.3}
rules:
  common.deal-all:
    - {stated: navalka-deal, at: compilation 4.1-3}
    - {reading: common-deal-all, note: navalka-deal-ours, at: compilation 4.1-2}
  navalka.decline:
    - {stated: navalka-decline, at: compilation 4.4}
    - {reading: navalka-decline, note: navalka-decline-ours, at: compilation 4.4}
  pile.lead:
    - {stated: navalka-lead, at: compilation 4.3}
  pile.answer:
    - {stated: navalka-answer, at: compilation 4.3}
  common.beat:
    - {stated: navalka-beat, at: [compilation 4.2, compilation 9.5]}
  pile.add:
    - {stated: navalka-add, at: compilation 4.3}
  navalka.take:
    - {stated: navalka-take-all, at: compilation 4.3, when: {take: all}}
    - {stated: navalka-take-top, at: compilation 4.3, when: {take: top}}
    - {reading: navalka-take, note: navalka-take-ours, at: compilation 4.3, when: {take: all}}
  pile.must-beat:
    - {stated: navalka-duty, at: compilation 4.3, when: {must_beat: true}}
    - {reading: pile-must-beat, at: compilation 4.3, when: {must_beat: false}}
  pile.after-take:
    - {reading: pile-after-take, at: [compilation 4.3, compilation 9.7], when: {take: [all, top]}}
  pile.last-card:
    - {reading: pile-last-card, at: compilation 4.3}
  common.out:
    - {stated: navalka-out, at: compilation 4.3}
  common.last-answer:
    - {reading: common-last-answer, at: compilation 4.3}
  common.over:
    - {stated: navalka-over, at: compilation 4.3}
    - {reading: common-last-answer, at: compilation 4.3, when: {last_answer: true}}
