include: [manners]
rules:
  mudak.deal:
    - {unaudited: source}
    - {reading: mudak-deal}
  mudak.swap:
    - {unaudited: source}
    - {reading: mudak-swap}
  mudak.open:
    - {unaudited: source}
  mudak.follow:
    - {unaudited: source}
    - {reading: mudak-follow}
  mudak.flip:
    - {unaudited: source}
  mudak.fail:
    - {unaudited: source}
  mudak.ten:
    - {unaudited: source}
  mudak.refill:
    - {unaudited: source}
    - {reading: mudak-refill}
  mudak.dealer:
    - {unaudited: source}
  mudak.cap:
    - {unaudited: source}
  shedding.ranks:
    - {unaudited: source}
  shedding.two:
    - {unaudited: source}
    - {reading: shedding-two}
  shedding.four:
    - {unaudited: source}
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
  common.out:
    - {unaudited: source}
  common.over:
    - {unaudited: source}
    - {reading: common-over}
