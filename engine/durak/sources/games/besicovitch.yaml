include: [manners]
names:
  game-besicovitch:
    - {stated: besicovitch-name, at: pagat-svoi-kozyri besikovich}
    - {coined: besicovitch-russian, at: pagat-svoi-kozyri besikovich}
  game-besicovitch.alias:
    - {stated: besicovitch-alias, at: pagat-svoi-kozyri besikovich}
rules:
  besicovitch.deal:
    - {stated: besicovitch-deal, at: pagat-svoi-kozyri besikovich}
    - {reading: besicovitch-pack, at: pagat-svoi-kozyri besikovich, when: {pack: [24, 32, 36]}}
    - {reading: besicovitch-suits, at: pagat-svoi-kozyri besikovich}
  besicovitch.mirror:
    - {stated: besicovitch-mirror, at: pagat-svoi-kozyri besikovich}
  besicovitch.open:
    - {stated: besicovitch-open, at: pagat-svoi-kozyri besikovich}
    - {reading: besicovitch-lead, at: pagat-svoi-kozyri besikovich}
  pile.lead, pile.answer, svoi-kozyri.beat, pile.add:
    - {stated: besicovitch-play, at: pagat-svoi-kozyri besikovich}
  besicovitch.take:
    - {stated: besicovitch-take, at: pagat-svoi-kozyri besikovich}
  pile.must-beat:
    - {reading: pile-free-take, at: pagat-svoi-kozyri besikovich}
  pile.after-take:
    - {reading: besicovitch-after-take, at: pagat-svoi-kozyri besikovich}
  besicovitch.win:
    - {reading: besicovitch-win, at: pagat-svoi-kozyri besikovich}
