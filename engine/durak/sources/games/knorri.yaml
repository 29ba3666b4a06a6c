include: [manners]
names:
  game-knorri, game-knorri.alias:
    - {stated: knorri-name, at: pagat-knorri whole}
  game-knorri:
    - {coined: knorri-russian-name, at: pagat-knorri whole}
rules:
  knorri.deal:
    - {stated: knorri-deal, at: pagat-knorri whole}
  knorri.collect:
    - {stated: knorri-collect, at: pagat-knorri whole}
  knorri.last-take:
    - {stated: knorri-last-take, at: pagat-knorri whole}
    - {reading: knorri-nobody-took, at: pagat-knorri whole}
  knorri.first-lead:
    - {stated: knorri-first-lead, at: pagat-knorri whole}
  knorri.beat:
    - {stated: knorri-beat, at: pagat-knorri whole}
  knorri.take:
    - {stated: knorri-take, at: pagat-knorri whole}
  round.lead, round.answer:
    - {stated: two-part-answer, at: pagat-knorri whole}
  two-part.round:
    - {stated: two-part-round, at: pagat-knorri whole}
  common.out:
    - {stated: two-part-over, at: pagat-knorri whole}
  common.over:
    - {stated: two-part-over, at: pagat-knorri whole}
    - {reading: common-over, at: pagat-knorri whole}
