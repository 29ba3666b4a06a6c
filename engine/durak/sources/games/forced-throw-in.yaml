include: [manners]
names:
  game-forced-throw-in:
    - {coined: forced-throw-in-name, at: compilation 6}
rules:
  common.deal-all:
    - {stated: forced-throw-in-deal, at: compilation 6.1-2}
    - {reading: common-deal-all, at: compilation 6.1-2}
  bout.lead:
    - {stated: forced-throw-in-lead, at: compilation 6.2}
    - {assumed: forced-throw-in-defender, at: compilation 6.3}
  forced-throw-in.add:
    - {stated: forced-throw-in-add, at: compilation 6.2-3}
    - {reading: forced-throw-in-add, at: compilation 6.2}
    - {reading: forced-throw-in-add-2, at: compilation 6.2-3}
  forced-throw-in.trump:
    - {stated: forced-throw-in-trump, at: compilation 6.2}
  common.beat:
    - {stated: beat-from-polsky, at: compilation 9.5}
  bout.defend:
    - {stated: forced-throw-in-defend, at: compilation 6.3}
  bout.take:
    - {stated: forced-throw-in-take, at: compilation 6.3}
    - {reading: bout-take, at: compilation 6.3}
  bout.out:
    - {stated: forced-throw-in-out, at: compilation 6.4}
    - {reading: modern-out, at: compilation 6.4}
  common.over:
    - {stated: only-a-loser, at: compilation 6.4}
    - {reading: common-over, at: compilation 6.4}
  bout.draw:
    - {reading: bout-draw, at: compilation 6.4}
