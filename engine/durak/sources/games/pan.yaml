include: [manners]
names:
  game-pan:
    - {stated: pan-name, at: pagat-pan whole}
    - {coined: pan-russian, at: pagat-pan whole}
rules:
  pan.deal:
    - {stated: pan-deal, at: pagat-pan whole}
    - {reading: pan-five, at: pagat-pan whole}
  pan.first:
    - {stated: pan-first, at: pagat-pan whole}
  pan.play:
    - {stated: pan-play, at: pagat-pan whole}
  pan.sets:
    - {stated: pan-sets, at: pagat-pan whole}
  pan.take:
    - {stated: pan-take, at: pagat-pan whole}
    - {reading: pan-three, at: pagat-pan whole}
  pan.nine:
    - {stated: pan-nine, at: pagat-pan whole}
  common.out:
    - {stated: pan-out, at: pagat-pan whole}
  pan.last-turn:
    - {stated: pan-last-turn, at: pagat-pan whole}
  common.over:
    - {stated: pan-over, at: pagat-pan whole}
    - {reading: common-over, note: pan-winner, at: pagat-pan whole}
  pan.letters:
    - {stated: pan-letters, at: pagat-pan whole}
