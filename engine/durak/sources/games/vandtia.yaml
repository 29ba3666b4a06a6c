include: [manners]
names:
  game-vandtia:
    - {stated: vandtia-name, at: pagat-vandtia whole}
    - {coined: vandtia-russian, at: pagat-vandtia whole}
rules:
  vandtia.deal:
    - {stated: vandtia-deal, at: pagat-vandtia whole}
    - {reading: vandtia-players, at: pagat-vandtia whole}
  shithead.expose:
    - {stated: shithead-expose, at: pagat-vandtia whole}
    - {assumed: shithead-in-turn}
  vandtia.first:
    - {stated: vandtia-first, at: pagat-vandtia whole}
  shedding.ranks:
    - {stated: shithead-ranks, at: pagat-vandtia whole}
  shithead.play:
    - {stated: shithead-play, at: pagat-vandtia whole}
  shithead.draw:
    - {stated: shithead-draw, at: pagat-vandtia whole}
  shithead.take:
    - {stated: shithead-take, at: pagat-vandtia whole}
  shedding.two:
    - {stated: vandtia-two, at: pagat-vandtia whole}
  shithead.ten:
    - {stated: shithead-ten, at: pagat-vandtia whole}
  shedding.four:
    - {stated: shithead-four, at: pagat-vandtia whole}
  vandtia.face-up:
    - {stated: vandtia-face-up, at: pagat-vandtia whole}
  vandtia.turn-up:
    - {stated: vandtia-turn-up, at: pagat-vandtia whole}
    - {reading: vandtia-together, at: pagat-vandtia whole}
  common.out:
    - {stated: shithead-out, at: pagat-vandtia whole}
  common.over:
    - {stated: shithead-over, at: pagat-vandtia whole}
    - {reading: common-over, note: vandtia-winner, at: pagat-vandtia whole}
