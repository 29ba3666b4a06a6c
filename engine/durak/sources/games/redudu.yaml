include: [manners]
rules:
  redudu.deal:
    - {unaudited: source}
    - {reading: redudu-deal}
    - {reading: redudu-deal-2}
    - {reading: modern-joker-not-turned}
  common.beat:
    - {unaudited: source}
    - {reading: redudu-beat}
    - {reading: modern-twins}
  redudu.own-trump:
    - {unaudited: source}
  redudu.jokers:
    - {unaudited: source}
    - {reading: redudu-jokers}
  bout.lead:
    - {reading: redudu-as-perevodnoy}
  bout.defend:
    - {reading: redudu-as-perevodnoy}
  bout.take:
    - {reading: redudu-as-perevodnoy}
    - {reading: bout-take}
  durak.throw-in:
    - {reading: redudu-as-perevodnoy}
    - {reading: durak-throw-in}
  durak.throwers:
    - {reading: redudu-as-perevodnoy}
  durak.after-take:
    - {reading: redudu-as-perevodnoy}
  durak.limit:
    - {reading: redudu-as-perevodnoy}
    - {reading: redudu-limit}
  durak.epaulettes:
    - {reading: redudu-as-perevodnoy}
    - {reading: durak-epaulettes}
  redudu.transfer:
    - {unaudited: source}
    - {reading: redudu-transfer}
  redudu.joker-transfer:
    - {unaudited: source}
    - {reading: redudu-joker-transfer}
  redudu.transfer-limit:
    - {unaudited: source}
    - {reading: redudu-transfer-limit}
  redudu.refill:
    - {unaudited: source}
    - {reading: bout-refill-order}
  bout.out:
    - {unaudited: source}
  bout.draw:
    - {reading: bout-draw}
  common.over:
    - {unaudited: source}
  redudu.names:
    - {unaudited: source}
