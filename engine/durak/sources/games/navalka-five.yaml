include: [manners]
names:
  game-navalka-five:
    - {coined: navalka-five-name, at: [compilation 3, shram navalka]}
  set-source:
    - {coined: navalka-source-set, at: compilation 4.3}
rules:
  navalka-five.deal:
    - {stated: navalka-five-deal, at: compilation 3}
    - {reading: navalka-five-deal, note: navalka-five-deal-ours, at: [compilation 3, compilation 4.4]}
    - {reading: navalka-five-pack, note: navalka-five-pack-ours, at: [compilation 3, compilation 4.1-3]}
  navalka-five.draw:
    - {stated: navalka-five-draw, at: compilation 3}
    - {reading: navalka-five-draw, note: navalka-five-draw-ours, at: compilation 3}
  pile.lead:
    - {reading: navalka-five-as-navalka, note: navalka-lead, at: [compilation 3, compilation 4.3, shram navalka]}
  pile.answer:
    - {reading: navalka-five-as-navalka, note: navalka-answer, at: [compilation 3, compilation 4.3]}
  common.beat:
    - {reading: navalka-five-as-navalka, note: navalka-beat, at: [compilation 3, compilation 9.5]}
  pile.add:
    - {reading: navalka-five-as-navalka, note: navalka-add, at: [compilation 3, compilation 4.3]}
  navalka.take:
    - {reading: navalka-five-as-navalka, note: navalka-take-all, at: [compilation 3, compilation 4.3], when: {take: all}}
    - {reading: navalka-five-as-navalka, note: navalka-take-top, at: [compilation 3, compilation 4.3], when: {take: top}}
    - {reading: navalka-take, note: navalka-take-ours, at: compilation 4.3, when: {take: all}}
  pile.must-beat:
    - {reading: navalka-five-as-navalka, note: navalka-duty, at: [compilation 3, compilation 4.3], when: {must_beat: true}}
    - {reading: pile-must-beat, at: [compilation 3, compilation 4.3], when: {must_beat: false}}
  pile.after-take:
    - {reading: pile-after-take, at: [compilation 4.3, compilation 9.7], when: {take: [all, top]}}
  pile.last-card:
    - {reading: pile-last-card, at: [compilation 3, compilation 4.3]}
  common.out:
    - {reading: navalka-five-as-navalka, note: navalka-out, at: [compilation 3, compilation 4.3]}
  common.last-answer:
    - {reading: common-last-answer, at: [compilation 3, compilation 4.3]}
  common.over:
    - {reading: navalka-five-as-navalka, note: navalka-over, at: [compilation 3, compilation 4.3]}
    - {reading: common-last-answer, at: compilation 4.3, when: {last_answer: true}}
