include: [manners]
rules:
  polsky.deal:
    - {unaudited: source}
  polsky.lay:
    - {unaudited: source}
  common.beat:
    - {unaudited: source}
  polsky.answer:
    - {unaudited: source}
    - {reading: polsky-answer}
  polsky.take:
    - {unaudited: source}
    - {reading: polsky-take}
    - {reading: polsky-take-2}
  polsky.win:
    - {unaudited: source}
    - {reading: polsky-win}
