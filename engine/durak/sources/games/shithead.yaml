include: [manners]
rules:
  shithead.deal:
    - {unaudited: outside}
  shithead.expose:
    - {unaudited: outside}
  shithead.first:
    - {reading: shithead-first}
  shithead.play:
    - {unaudited: outside}
  shithead.draw:
    - {unaudited: outside}
  shithead.take:
    - {unaudited: outside}
  shithead.ten:
    - {unaudited: outside}
  shithead.face-up:
    - {unaudited: outside}
  shithead.face-down:
    - {unaudited: outside}
  shedding.ranks:
    - {unaudited: outside}
  shedding.two:
    - {unaudited: outside}
    - {reading: shedding-two}
  shedding.four:
    - {unaudited: outside}
  common.out:
    - {unaudited: outside}
  common.over:
    - {unaudited: outside}
    - {reading: common-over}
  shedding.pack:
    - {unaudited: source}
    - {reading: shedding-pack}
  shedding.jokers:
    - {unaudited: source}
    - {reading: shedding-jokers}
    - {reading: shedding-jokers-2}
  shedding.sevens:
    - {unaudited: source}
    - {reading: shedding-sevens}
  shedding.eights:
    - {unaudited: source}
    - {reading: shedding-eights}
  shedding.first-out:
    - {unaudited: source}
