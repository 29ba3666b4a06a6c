rules:
  bout.deal:
    - {unaudited: source}
    - {reading: bout-no-card-left}
    - {reading: modern-joker-not-turned}
  durak.first-lead:
    - {unaudited: source}
    - {reading: durak-first-lead}
  bout.lead:
    - {unaudited: source}
  common.beat:
    - {unaudited: source}
    - {reading: modern-twins}
  bout.defend:
    - {unaudited: source}
  bout.take:
    - {unaudited: source}
    - {reading: bout-take}
  bout.out:
    - {unaudited: source}
  bout.draw:
    - {reading: bout-draw}
  durak.throw-in:
    - {unaudited: source}
    - {reading: durak-throw-in}
    - {reading: durak-add-ranks}
  durak.limit:
    - {unaudited: source}
    - {reading: durak-limit}
  bout.refill:
    - {unaudited: source}
    - {reading: bout-refill-order}
  common.over:
    - {unaudited: source}
    - {reading: common-over}
  durak.epaulettes:
    - {unaudited: source}
    - {reading: durak-epaulettes}
  durak.packs:
    - {unaudited: source}
    - {reading: durak-packs}
  durak.throwers:
    - {unaudited: source}
  durak.after-take:
    - {unaudited: source}
  durak.transfer:
    - {unaudited: source}
    - {reading: durak-transfer}
  durak.add-ranks:
    - {unaudited: source}
    - {reading: durak-add-ranks}
  durak.first-bout:
    - {unaudited: outside}
  durak.show:
    - {unaudited: outside}
    - {reading: durak-show}
  durak.spades-apart:
    - {unaudited: outside}
  durak.endless:
    - {unaudited: source}
    - {reading: durak-endless}
  durak.jokers:
    - {unaudited: source}
    - {reading: durak-jokers}
    - {reading: durak-jokers-2}
  durak.dealing:
    - {unaudited: source}
  durak.fool:
    - {unaudited: source}
  durak.rising-epaulettes:
    - {unaudited: source}
