include: [manners]
names:
  game-fofany:
    - {coined: fofany-name, at: compilation 5.4}
    - {stated: fofany-vovchok, at: vovchok-sexton fragment-2}
rules:
  bout.deal:
    - {stated: fofany-deal, at: compilation 5.1-2}
    - {stated: fofany-full-pack, at: compilation 5.1, when: {pack: 52}}
    - {reading: bout-no-card-left, at: compilation 5.1-2, when: {pack: 36}}
    - {assumed: dealt-singly}
  fofany.play:
    - reading: fofany-borrowed-play
      note: fofany-compulsory
      at: [compilation 5, compilation 6.2]
      when: {play: forced-throw-in}
    - reading: fofany-borrowed-play
      note: fofany-voluntary
      at: [compilation 5, article throw-in]
      when: {play: podkidnoy}
  bout.lead:
    - {reading: fofany-borrowed-play, note: fofany-from-both, at: [compilation 5, compilation 6.2, article rules.6]}
  forced-throw-in.add, forced-throw-in.trump:
    - {reading: fofany-borrowed-play, note: fofany-from-compulsory, at: [compilation 5, compilation 6.2]}
  forced-throw-in.add:
    - {reading: forced-throw-in-add, at: compilation 6.2}
    - {reading: forced-throw-in-add-2, at: compilation 6.2-3}
  common.beat:
    - {reading: fofany-borrowed-play, note: fofany-beat, at: [compilation 5, article rules.2-3]}
  bout.defend, bout.take:
    - {reading: fofany-borrowed-play, note: fofany-from-both, at: [compilation 5, compilation 6.3, article rules.9-10]}
  bout.take:
    - {reading: bout-take, at: [compilation 6.3, article rules.9]}
  durak.throw-in:
    - {reading: fofany-borrowed-play, note: fofany-from-podkidnoy, at: [compilation 5, article rules.6, pagat-podkidnoy attack]}
    - {reading: durak-throw-in, at: article rules.6}
  durak.throwers:
    - {reading: fofany-borrowed-play, note: fofany-from-podkidnoy, at: [compilation 5, article throw-in]}
  durak.limit:
    - {reading: fofany-borrowed-play, note: fofany-from-podkidnoy, at: [compilation 5, article rules.9]}
    - {reading: durak-limit, at: article rules.9}
  durak.after-take:
    - {reading: fofany-borrowed-play, note: fofany-from-podkidnoy, at: [compilation 5, pagat-podkidnoy attack]}
    - {reading: modern-last-turn, at: article burying}
  bout.refill:
    - {stated: fofany-refill, at: compilation 5.3}
    - {reading: bout-refill-order, note: fofany-refill-order, at: compilation 5.3}
  bout.out, common.over:
    - {reading: fofany-borrowed-play, note: fofany-ending, at: [compilation 5, compilation 6.4, article rules.11]}
  bout.out:
    - {reading: modern-out, at: compilation 5.3-4}
  common.over:
    - {reading: common-over, at: compilation 5.4}
  bout.draw:
    - {reading: bout-draw, at: compilation 5.4}
  fofany.fofan:
    - {stated: fofany-fofan, at: compilation 5.4}
