include: [manners]
names:
  game-shithead:
    - {stated: shithead-name, at: pagat-shithead whole}
rules:
  shedding.pack:
    - {reading: shedding-pack, note: mudak-one-pack, at: mudak-entry head, when: {packs: 1}}
    - {reading: shedding-pack, note: mudak-two-packs, at: mudak-entry head, when: {packs: 2}}
    - {reading: shithead-from-mudak, note: mudak-pack, at: [mudak-entry head, mudak-entry note.1-2]}
    - {reading: shedding-jokers-by-choice, note: mudak-jokers-choice, at: mudak-entry note.1-2, when: {jokers: [true, false]}}
  shithead.deal:
    - {stated: shithead-deal, at: pagat-shithead whole}
  shithead.expose:
    - {stated: shithead-expose, at: pagat-shithead whole}
    - {assumed: shithead-in-turn}
  shithead.first:
    - {reading: shithead-first, at: pagat-shithead whole, when: {jokers: [by-players, true, false]}}
    - {reading: shithead-from-mudak, note: mudak-eights, at: mudak-entry note.5, when: {eights: true}}
    - {reading: shithead-from-mudak, note: mudak-jokers, at: mudak-entry note.1-3, when: {jokers: true}}
  shedding.ranks:
    - {stated: shithead-ranks, at: pagat-shithead whole}
    - {reading: shedding-too-high, note: mudak-too-high-ours, at: mudak-entry note.5, when: {sevens: true}}
  shithead.play:
    - {stated: shithead-play, at: pagat-shithead whole}
    - {reading: shedding-too-high, note: mudak-too-high-ours, at: mudak-entry note.5, when: {sevens: true}}
  shithead.draw:
    - {stated: shithead-draw, at: pagat-shithead whole}
  shithead.take:
    - {stated: shithead-take, at: pagat-shithead whole}
  shedding.two:
    - {stated: shithead-two, at: pagat-shithead whole}
    - {reading: shedding-two, note: mudak-two-ours, at: mudak-entry head}
  shithead.ten:
    - {stated: shithead-ten, at: pagat-shithead whole}
  shedding.four:
    - {stated: shithead-four, at: pagat-shithead whole}
  shedding.sevens:
    - {reading: shedding-sevens, note: mudak-sevens, at: mudak-entry note.5}
    - {reading: shedding-too-high, note: mudak-too-high-ours, at: mudak-entry note.5}
    - {reading: shithead-from-mudak, note: mudak-jokers, at: mudak-entry note.1-3, when: {jokers: true}}
  shedding.eights:
    - {reading: shithead-from-mudak, note: mudak-eights, at: mudak-entry note.5}
    - {reading: shedding-eights, note: mudak-eights-ours, at: mudak-entry note.5}
  shedding.jokers:
    - {reading: shithead-from-mudak, note: mudak-jokers, at: mudak-entry note.1-3}
    - {reading: shedding-jokers, note: mudak-jokers-singly, at: mudak-entry note.2-3}
    - {reading: shedding-jokers-2, note: mudak-jokers-under, at: mudak-entry note.2-3}
    - {reading: shedding-joker-run, note: mudak-jokers-run, at: [mudak-entry rules.13, mudak-entry note.2-3]}
    - {reading: shedding-jokers-by-choice, note: mudak-jokers-choice, at: mudak-entry note.1-2, when: {jokers: true}}
    - {reading: shedding-pack, note: mudak-two-packs, at: mudak-entry head, when: {packs: 2}}
  shithead.face-up:
    - {stated: shithead-face-up, at: pagat-shithead whole}
  shithead.face-down:
    - {stated: shithead-face-down, at: pagat-shithead whole}
  common.out:
    - {stated: shithead-out, at: pagat-shithead whole, when: {first_out_wins: false}}
    - {reading: shithead-from-mudak, note: mudak-first-out, at: mudak-entry note.4, when: {first_out_wins: true}}
  common.over:
    - {stated: shithead-over, at: pagat-shithead whole}
    - {reading: common-over, note: mudak-winner-ours, at: pagat-shithead whole}
  shedding.first-out:
    - {reading: shithead-from-mudak, note: mudak-first-out, at: mudak-entry note.4}
