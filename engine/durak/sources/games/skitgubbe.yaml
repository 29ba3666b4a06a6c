include: [manners]
names:
  game-skitgubbe, game-skitgubbe.alias:
    - {stated: skitgubbe-name, at: pagat-skitgubbe whole}
  game-skitgubbe:
    - {coined: skitgubbe-russian-name, at: pagat-skitgubbe whole}
rules:
  skitgubbe.deal:
    - {stated: skitgubbe-deal, at: pagat-skitgubbe whole}
  skitgubbe.trick, skitgubbe.tie:
    - {stated: skitgubbe-trick, at: pagat-skitgubbe whole}
  skitgubbe.chance:
    - {stated: skitgubbe-chance, at: pagat-skitgubbe whole}
  skitgubbe.last-card:
    - {stated: skitgubbe-last-card, at: pagat-skitgubbe whole}
  common.beat:
    - {stated: skitgubbe-beat, at: pagat-skitgubbe whole}
  skitgubbe.take:
    - {stated: skitgubbe-take, at: pagat-skitgubbe whole}
  round.lead, round.answer:
    - {stated: two-part-answer, at: pagat-skitgubbe whole}
  two-part.round:
    - {stated: two-part-round, at: pagat-skitgubbe whole}
  common.out:
    - {stated: two-part-over, at: pagat-skitgubbe whole}
  common.over:
    - {stated: two-part-over, at: pagat-skitgubbe whole}
    - {reading: common-over, at: pagat-skitgubbe whole}
