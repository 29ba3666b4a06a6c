include: [manners]
names:
  game-polsky:
    - {stated: polsky-name, at: shram polsky}
  set-source:
    - {coined: polsky-source-set, at: compilation 9.6-7}
rules:
  polsky.deal:
    - {stated: polsky-deal, at: compilation 9.2-4}
    - {assumed: polsky-clockwise, at: compilation 9.4}
  polsky.lay:
    - {stated: polsky-lay, at: compilation 9.5-6}
  common.beat:
    - {stated: polsky-beat, at: compilation 9.5}
  polsky.answer:
    - {stated: polsky-answer, at: compilation 9.4-6}
    - {reading: polsky-answer, note: polsky-answer-ours, at: compilation 9.5-6}
  polsky.take:
    - {stated: polsky-take, at: compilation 9.6-7}
    - {reading: polsky-take, note: polsky-empty-table, at: compilation 9.6-7}
    - {reading: polsky-take-2, note: polsky-take-2-ours, at: compilation 9.6-7, when: {must_beat: false}}
    - {stated: polsky-duty, at: compilation 9.6-7, when: {must_beat: true}}
  polsky.win:
    - {stated: polsky-win, at: compilation 9.8}
    - {reading: polsky-win, note: polsky-win-ours, at: compilation 9.8}
