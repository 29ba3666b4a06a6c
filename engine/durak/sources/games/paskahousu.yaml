include: [manners]
names:
  game-paskahousu:
    - {stated: paskahousu-name, at: pagat-paskahousu whole}
    - {coined: paskahousu-russian, at: pagat-paskahousu whole}
rules:
  paskahousu.deal:
    - {stated: paskahousu-deal, at: pagat-paskahousu whole}
    - {reading: paskahousu-players, at: pagat-paskahousu whole}
  paskahousu.first:
    - {stated: paskahousu-first, at: pagat-paskahousu whole}
  paskahousu.play:
    - {stated: paskahousu-play, at: pagat-paskahousu whole}
  paskahousu.courts:
    - {stated: paskahousu-courts, at: pagat-paskahousu whole}
  paskahousu.tens:
    - {stated: paskahousu-tens, at: pagat-paskahousu whole}
  paskahousu.aces:
    - {stated: paskahousu-aces, at: pagat-paskahousu whole}
  paskahousu.twos:
    - {stated: paskahousu-twos, at: pagat-paskahousu whole}
  paskahousu.alone:
    - {stated: paskahousu-alone, at: pagat-paskahousu whole}
  paskahousu.refill:
    - {stated: paskahousu-refill, at: pagat-paskahousu whole}
  paskahousu.take:
    - {stated: paskahousu-take, at: pagat-paskahousu whole}
  paskahousu.chance:
    - {stated: paskahousu-chance, at: pagat-paskahousu whole}
  shedding.four:
    - {stated: paskahousu-four, at: pagat-paskahousu whole}
  common.out:
    - {stated: paskahousu-out, at: pagat-paskahousu whole}
  common.over:
    - {stated: paskahousu-over, at: pagat-paskahousu whole}
    - {reading: common-over, note: paskahousu-winner, at: pagat-paskahousu whole}
