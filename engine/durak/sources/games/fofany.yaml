include: [manners]
rules:
  bout.deal:
    - {unaudited: source}
    - {reading: bout-no-card-left}
  fofany.play:
    - {reading: fofany-borrowed-play}
  bout.refill:
    - {unaudited: source}
    - {reading: bout-refill-order}
  bout.lead:
    - {reading: fofany-borrowed-play}
  forced-throw-in.add:
    - {reading: fofany-borrowed-play}
    - {reading: forced-throw-in-add}
    - {reading: forced-throw-in-add-2}
  forced-throw-in.trump:
    - {reading: fofany-borrowed-play}
  common.beat:
    - {reading: fofany-borrowed-play}
  bout.defend:
    - {reading: fofany-borrowed-play}
  bout.take:
    - {reading: fofany-borrowed-play}
    - {reading: bout-take}
  bout.out:
    - {reading: fofany-borrowed-play}
  bout.draw:
    - {reading: bout-draw}
  common.over:
    - {reading: fofany-borrowed-play}
    - {reading: common-over}
  durak.throw-in:
    - {reading: fofany-borrowed-play}
    - {reading: durak-throw-in}
  durak.limit:
    - {reading: fofany-borrowed-play}
    - {reading: durak-limit}
  durak.throwers:
    - {reading: fofany-borrowed-play}
  durak.after-take:
    - {reading: fofany-borrowed-play}
  fofany.fofan:
    - {unaudited: source}
