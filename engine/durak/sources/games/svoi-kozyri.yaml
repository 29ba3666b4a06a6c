include: [manners]
rules:
  svoi-kozyri.deal:
    - {unaudited: outside}
  svoi-kozyri.sixes:
    - {unaudited: outside}
  svoi-kozyri.beat:
    - {unaudited: outside}
  svoi-kozyri.take:
    - {reading: svoi-kozyri-take}
  pile.lead:
    - {unaudited: outside}
  pile.answer:
    - {unaudited: outside}
  pile.add:
    - {unaudited: outside}
  pile.last-card:
    - {reading: pile-last-card}
  pile.after-take:
    - {reading: pile-after-take}
  pile.must-beat:
    - {reading: pile-must-beat}
  common.out:
    - {unaudited: outside}
  common.last-answer:
    - {reading: common-last-answer}
  common.over:
    - {unaudited: outside}
    - {reading: common-over}
