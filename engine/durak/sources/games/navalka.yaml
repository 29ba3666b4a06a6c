include: [manners]
rules:
  common.deal-all:
    - {unaudited: source}
    - {reading: common-deal-all}
  navalka.decline:
    - {unaudited: source}
    - {reading: navalka-decline}
  common.beat:
    - {unaudited: source}
  navalka.take:
    - {unaudited: source}
    - {reading: navalka-take}
  pile.lead:
    - {unaudited: source}
  pile.answer:
    - {unaudited: source}
  pile.add:
    - {unaudited: source}
  pile.last-card:
    - {reading: pile-last-card}
  pile.after-take:
    - {reading: pile-after-take}
  pile.must-beat:
    - {reading: pile-must-beat}
  common.out:
    - {unaudited: source}
  common.last-answer:
    - {reading: common-last-answer}
  common.over:
    - {unaudited: source}
