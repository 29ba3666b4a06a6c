include: [manners]
names:
  game-prostoy:
    - {stated: prostoy-name, at: pagat-prostoy whole}
  game-prostoy.alias:
    - stated: prostoy-alias
      at:
        - pushkin-onegin chapter-7
        - tolstoy-raid chapter-4
        - turgenev-gentry chapter-30
        - leskov-spendthrift act-2
        - ostrovsky-wolves act-2
    - {untraced: prostoy-alias-game}
rules:
  bout.deal:
    - {stated: prostoy-deal, at: pagat-prostoy whole}
  bout.swap:
    - {stated: prostoy-swap, at: pagat-prostoy whole}
    - {reading: bout-swap, note: modern-swap-moment, at: pagat-prostoy whole}
  prostoy.lead:
    - {stated: prostoy-lead, at: pagat-prostoy whole}
    - {reading: s-par-four-of-a-rank, note: prostoy-four-of-a-rank, at: compilation 7.3}
  s-par.limit:
    - {stated: prostoy-limit, at: pagat-prostoy whole}
  common.beat:
    - {stated: prostoy-beat, at: pagat-prostoy whole}
  bout.defend:
    - {stated: prostoy-defend, at: pagat-prostoy whole}
  prostoy.take:
    - {stated: prostoy-take, at: pagat-prostoy whole}
    - {reading: bout-take, note: prostoy-like-pairs, at: compilation 7.4}
    - {reading: prostoy-take, at: [pagat-prostoy whole, compilation 7.4]}
  bout.refill:
    - {stated: prostoy-refill, at: pagat-prostoy whole}
    - {reading: bout-refill-order, note: prostoy-like-pairs, at: compilation 7.5}
  bout.out:
    - {stated: prostoy-out, at: pagat-prostoy whole}
    - {reading: modern-out, note: prostoy-like-pairs, at: compilation 7.8}
  common.over:
    - {stated: prostoy-over, at: pagat-prostoy whole}
    - {reading: common-over, at: compilation 7.8}
  bout.draw:
    - {reading: bout-draw, note: prostoy-draw, at: pagat-prostoy whole}
