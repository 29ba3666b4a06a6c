include: [manners]
names:
  game-redudu:
    - {stated: redudu-name, at: redudu-entry whole}
  set-source:
    - {coined: redudu-source-set, at: compilation 8.12}
rules:
  redudu.deal:
    - {stated: redudu-deal, at: compilation 8.2-3}
    - {reading: redudu-deal, note: redudu-first-lead, at: compilation 8.2}
    - {reading: redudu-deal-2, note: redudu-same-suits, at: compilation 8.2}
    - {reading: modern-joker-not-turned, note: modern-joker-turned, at: compilation 8.2}
  common.beat:
    - {stated: redudu-beat, at: compilation 8.7}
    - {reading: redudu-beat, note: redudu-within-suit, at: compilation 8.7-9}
    - {reading: modern-twins, note: redudu-twins, at: compilation 8.2}
  redudu.own-trump:
    - {stated: redudu-own-trump, at: compilation 8.8}
  redudu.jokers:
    - {stated: redudu-jokers, at: compilation 8.5-6}
    - {reading: redudu-jokers, note: redudu-fewer-cards, at: compilation 8.5-6}
  bout.lead, bout.defend, durak.throwers:
    - {reading: redudu-as-perevodnoy, note: redudu-borrowed, at: compilation 8.9}
  bout.take:
    - {reading: redudu-as-perevodnoy, note: redudu-borrowed, at: compilation 8.9}
    - {reading: bout-take, note: modern-free-take, at: compilation 8.9}
  durak.throw-in:
    - {stated: redudu-throw-in, at: compilation 8.9}
    - {reading: redudu-as-perevodnoy, note: redudu-any-rank, at: compilation 8.9}
    - {reading: durak-throw-in, note: modern-one-rank, at: compilation 8.9}
  durak.after-take:
    - {reading: redudu-as-perevodnoy, note: redudu-borrowed, at: compilation 8.9}
    - {reading: modern-last-turn, note: modern-last-turn, at: compilation 8.9}
  durak.limit:
    - {reading: redudu-as-perevodnoy, note: redudu-borrowed, at: compilation 8.9}
    - {reading: redudu-limit, note: redudu-seven, at: [compilation 8.2, compilation 8.9]}
  durak.epaulettes:
    - {reading: redudu-as-perevodnoy, note: redudu-borrowed, at: compilation 8.9}
    - {reading: durak-epaulettes, note: modern-two-cards, at: article rules.11}
  redudu.transfer:
    - {stated: redudu-transfer, at: compilation 8.9}
    - {reading: redudu-transfer, note: redudu-transfer-moment, at: compilation 8.9}
  redudu.joker-transfer:
    - {stated: redudu-joker-transfer, at: [compilation 8.5-6, compilation 8.9]}
    - {reading: redudu-joker-transfer, note: redudu-jokers-alone, at: compilation 8.9}
  redudu.transfer-limit:
    - {stated: redudu-transfer-limit, at: compilation 8.9}
    - {reading: redudu-transfer-limit, note: redudu-empty-hand, at: compilation 8.9}
  redudu.refill:
    - {stated: redudu-refill, at: compilation 8.10-11}
    - {reading: bout-refill-order, note: redudu-refill-order, at: compilation 8.10}
    - reading: redudu-as-perevodnoy
      note: redudu-refill-leader
      at: [compilation 8.9-10, pagat-perevodnoy whole]
      when: {refill: leader}
    - {reading: modern-refill-transfer, note: modern-refill-transfer, at: compilation 8.9-10, when: {refill: transferer}}
  bout.out:
    - {stated: redudu-out, at: compilation 8.12}
    - {reading: modern-out, note: modern-out-moment, at: compilation 8.12}
  bout.draw:
    - {reading: redudu-draw, note: redudu-draw, at: compilation 8.12, when: {draws: true}}
    - {stated: redudu-no-draws, at: compilation 8.12, when: {draws: false}}
  common.over:
    - {stated: redudu-over, at: compilation 8.12}
  redudu.names:
    - {stated: redudu-names, at: [compilation 8.2, compilation 8.5-6, compilation 8.12]}
