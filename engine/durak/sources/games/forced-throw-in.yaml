include: [manners]
rules:
  common.deal-all:
    - {unaudited: source}
    - {reading: common-deal-all}
  bout.lead:
    - {unaudited: source}
  forced-throw-in.add:
    - {unaudited: source}
    - {reading: forced-throw-in-add}
    - {reading: forced-throw-in-add-2}
  forced-throw-in.trump:
    - {unaudited: source}
  common.beat:
    - {unaudited: source}
  bout.defend:
    - {unaudited: source}
  bout.take:
    - {unaudited: source}
    - {reading: bout-take}
  bout.out:
    - {unaudited: source}
  bout.draw:
    - {reading: bout-draw}
  common.over:
    - {unaudited: source}
    - {reading: common-over}
