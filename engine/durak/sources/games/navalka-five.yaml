include: [manners]
rules:
  navalka-five.deal:
    - {unaudited: source}
    - {reading: navalka-five-deal}
  navalka-five.draw:
    - {unaudited: source}
    - {reading: navalka-five-draw}
  common.beat:
    - {unaudited: source}
    - {reading: navalka-five-as-navalka}
  navalka.take:
    - {unaudited: source}
    - {reading: navalka-five-as-navalka}
    - {reading: navalka-take}
  pile.lead:
    - {unaudited: source}
    - {reading: navalka-five-as-navalka}
  pile.answer:
    - {unaudited: source}
    - {reading: navalka-five-as-navalka}
  pile.add:
    - {unaudited: source}
    - {reading: navalka-five-as-navalka}
  pile.last-card:
    - {reading: pile-last-card}
  pile.after-take:
    - {reading: pile-after-take}
  pile.must-beat:
    - {reading: pile-must-beat}
  common.out:
    - {unaudited: source}
    - {reading: navalka-five-as-navalka}
  common.last-answer:
    - {reading: common-last-answer}
  common.over:
    - {unaudited: source}
    - {reading: navalka-five-as-navalka}
