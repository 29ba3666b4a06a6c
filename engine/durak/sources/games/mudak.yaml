include: [manners]
names:
  game-mudak, game-mudak.alias:
    - {stated: mudak-name, at: [mudak-entry head, mudak-entry rules.14]}
rules:
  shedding.pack:
    - {stated: mudak-pack, at: [mudak-entry head, mudak-entry note.1-2], when: {packs: 1}}
    - {reading: shedding-pack, note: mudak-one-pack, at: [mudak-entry head, mudak-entry rules.4], when: {packs: 1}}
    - {reading: shedding-pack, note: mudak-two-packs, at: [mudak-entry head, mudak-entry rules.4], when: {packs: 2}}
    - {reading: shedding-jokers-by-choice, note: mudak-jokers-choice, at: mudak-entry note.1-2, when: {jokers: [true, false]}}
  mudak.deal:
    - {stated: mudak-deal, at: mudak-entry rules.4-5}
    - {reading: mudak-deal, note: mudak-deal-ours, at: [mudak-entry head, mudak-entry rules.4, mudak-entry rules.11]}
  mudak.swap:
    - {stated: mudak-swap, at: mudak-entry rules.6-7}
    - {reading: mudak-swap, note: mudak-swap-ours, at: mudak-entry rules.6}
  mudak.open:
    - {stated: mudak-open, at: [mudak-entry rules.8-9, mudak-entry rules.11, mudak-entry rules.13]}
    - {stated: mudak-eights, at: mudak-entry note.5, when: {eights: true}}
    - {stated: mudak-jokers, at: mudak-entry note.1-3, when: {jokers: true}}
  shedding.ranks:
    - {stated: mudak-ranks, at: [mudak-entry head, mudak-entry rules.11]}
    - {reading: shedding-too-high, note: mudak-too-high-ours, at: mudak-entry note.5, when: {sevens: true}}
  mudak.follow:
    - {stated: mudak-follow, at: [mudak-entry rules.11, mudak-entry rules.13]}
    - {stated: mudak-jokers, at: mudak-entry note.1-3, when: {jokers: true}}
    - {reading: mudak-follow, note: mudak-follow-ours, at: [mudak-entry rules.11, mudak-entry rules.13]}
    - {reading: shedding-too-high, note: mudak-too-high-ours, at: mudak-entry note.5, when: {sevens: true}}
  mudak.flip:
    - {stated: mudak-flip, at: [mudak-entry rules.9, mudak-entry rules.11]}
    - {reading: mudak-deal, note: mudak-flip-ours, at: mudak-entry rules.11}
  mudak.fail:
    - {stated: mudak-fail, at: mudak-entry rules.11}
    - {reading: mudak-reserve, note: mudak-reserve-ours, at: mudak-entry rules.11}
  mudak.refill:
    - {stated: mudak-refill, at: mudak-entry rules.10-12}
    - {reading: mudak-refill, note: mudak-refill-ours, at: mudak-entry rules.10-12}
    - {reading: mudak-reserve, note: mudak-reserve-ours, at: mudak-entry rules.11}
  shedding.two:
    - {stated: mudak-two, at: mudak-entry rules.13}
    - {reading: shedding-two, note: mudak-two-ours, at: mudak-entry head}
  mudak.ten:
    - {stated: mudak-ten, at: mudak-entry rules.13}
    - {reading: mudak-four, note: mudak-four-tens, at: mudak-entry rules.13}
  shedding.four:
    - {stated: mudak-four, at: mudak-entry rules.13}
    - {reading: mudak-four, note: mudak-four-ours, at: mudak-entry rules.13}
  shedding.sevens:
    - {reading: shedding-sevens, note: mudak-sevens, at: mudak-entry note.5}
    - {reading: shedding-too-high, note: mudak-too-high-ours, at: mudak-entry note.5}
    - {stated: mudak-jokers, at: mudak-entry note.1-3, when: {jokers: true}}
  shedding.eights:
    - {stated: mudak-eights, at: mudak-entry note.5}
    - {reading: shedding-eights, note: mudak-eights-ours, at: mudak-entry note.5}
  shedding.jokers:
    - {stated: mudak-jokers, at: mudak-entry note.1-3}
    - {reading: shedding-jokers, note: mudak-jokers-singly, at: mudak-entry note.2-3}
    - {reading: shedding-jokers-2, note: mudak-jokers-under, at: mudak-entry note.2-3}
    - {reading: shedding-joker-run, note: mudak-jokers-run, at: [mudak-entry rules.13, mudak-entry note.2-3]}
    - {reading: shedding-jokers-by-choice, note: mudak-jokers-choice, at: mudak-entry note.1-2, when: {jokers: true}}
    - {reading: shedding-pack, note: mudak-two-packs, at: mudak-entry head, when: {packs: 2}}
  common.out:
    - {stated: mudak-out, at: [mudak-entry head, mudak-entry rules.14], when: {first_out_wins: false}}
    - {stated: mudak-first-out, at: mudak-entry note.4, when: {first_out_wins: true}}
  common.over:
    - {stated: mudak-over, at: mudak-entry rules.14}
    - {reading: common-over, note: mudak-winner-ours, at: [mudak-entry rules.14, mudak-entry note.4]}
  shedding.first-out:
    - {stated: mudak-first-out, at: mudak-entry note.4}
  mudak.dealer:
    - {stated: mudak-dealer, at: mudak-entry rules.3-4}
  mudak.cap:
    - {stated: mudak-cap, at: [mudak-entry rules.2, mudak-entry rules.14]}
