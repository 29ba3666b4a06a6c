include: [manners]
names:
  game-stortok:
    - {stated: stortok-name, at: pagat-stortok whole}
    - {coined: stortok-russian-name, at: pagat-stortok whole}
rules:
  stortok.deal:
    - {stated: stortok-deal-lindskog, at: pagat-stortok whole, when: {book: 1847}}
    - {stated: stortok-deal-oberg, at: pagat-stortok whole, when: {book: 1858}}
    - {reading: stortok-players, at: pagat-stortok whole, when: {book: 1858}}
  stortok.trumps:
    - {stated: stortok-trumps, at: pagat-stortok whole}
  round.lead, round.answer:
    - {stated: stortok-answer, at: pagat-stortok whole}
  stortok.draw:
    - {stated: stortok-draw, at: pagat-stortok whole}
  stortok.round:
    - {stated: stortok-round, at: pagat-stortok whole}
  stortok.take:
    - {stated: stortok-take-lindskog, at: pagat-stortok whole, when: {book: 1847}}
    - {stated: stortok-take-oberg, at: pagat-stortok whole, when: {book: 1858}}
  common.out:
    - {stated: stortok-out, at: pagat-stortok whole, when: {book: [1847, 1858]}}
    - {reading: stortok-round, at: pagat-stortok whole, when: {book: 1847}}
    - {reading: stortok-leader, at: pagat-stortok whole, when: {book: 1847}}
  common.over:
    - {stated: stortok-over, at: pagat-stortok whole}
    - {reading: common-over, at: pagat-stortok whole}
