include: [manners]
names:
  game-svoi-kozyri:
    - {stated: svoi-kozyri-name, at: [pagat-svoi-kozyri whole, turgenev-bachelor act-1, dostoevsky-idiot part-4]}
  game-svoi-kozyri.alias:
    - {stated: svoi-kozyri-alias, at: compilation 8.8}
rules:
  svoi-kozyri.deal:
    - {stated: svoi-kozyri-deal, at: pagat-svoi-kozyri whole}
  svoi-kozyri.sixes:
    - {stated: svoi-kozyri-sixes, at: pagat-svoi-kozyri whole}
  pile.lead:
    - {stated: svoi-kozyri-lead, at: pagat-svoi-kozyri whole}
  pile.answer:
    - {stated: svoi-kozyri-answer, at: pagat-svoi-kozyri whole}
  svoi-kozyri.beat:
    - {stated: svoi-kozyri-beat, at: pagat-svoi-kozyri whole}
    - {stated: svoi-kozyri-own-only, at: compilation 8.8}
  pile.add:
    - {stated: svoi-kozyri-add, at: pagat-svoi-kozyri whole}
  svoi-kozyri.take:
    - {stated: svoi-kozyri-take-graded, at: pagat-svoi-kozyri whole, when: {take: graded}}
    - {stated: svoi-kozyri-take-all, at: pagat-svoi-kozyri whole, when: {take: all}}
  pile.must-beat:
    - {reading: pile-must-beat, note: svoi-kozyri-unchecked, at: compilation 4.3, when: {must_beat: [true, false]}}
  pile.after-take:
    - {reading: pile-after-take, note: svoi-kozyri-unchecked, at: compilation 9.7, when: {take: [graded, all]}}
  pile.last-card:
    - {stated: svoi-kozyri-last-card, at: pagat-svoi-kozyri whole, when: {after_last_beat: lay}}
    - {reading: pile-last-card, note: svoi-kozyri-face, at: compilation 4.3, when: {after_last_beat: face}}
  common.out:
    - {stated: svoi-kozyri-out, at: pagat-svoi-kozyri whole}
  common.last-answer:
    - {stated: svoi-kozyri-last-answer, at: pagat-svoi-kozyri whole}
    - {reading: pile-last-card, note: svoi-kozyri-face-answer, at: compilation 4.3, when: {after_last_beat: face}}
  common.over:
    - {stated: svoi-kozyri-over, at: pagat-svoi-kozyri whole}
    - {reading: common-over, note: svoi-kozyri-winner-ours, at: compilation 4.3}
    - {stated: svoi-kozyri-last-answer, at: pagat-svoi-kozyri whole, when: {last_answer: true}}
    - {reading: svoi-kozyri-no-last-answer, at: compilation 4.3, when: {last_answer: false}}
