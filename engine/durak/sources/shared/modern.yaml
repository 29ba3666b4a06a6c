names:
  set-source:
    - {coined: modern-source-set, at: article rules.6-9}
  set-pagat, set-pagat-five-or-six:
    - {coined: modern-pagat-set, at: pagat-podkidnoy whole}
  set-northern, set-northern.alias:
    - {stated: modern-northern-name, at: pagat-podkidnoy severnyi}
  set-dorozhny:
    - {stated: modern-catalogue-name, at: shram dorozhny}
  set-chukotsky:
    - {stated: modern-catalogue-name, at: shram chukotsky}
  set-no-trumps, set-no-trumps.alias:
    - {stated: modern-no-trumps, at: wikipedia variants}
rules:
  durak.packs:
    - {untraced: modern-pack, when: {pack: [36, 52]}}
    - {stated: modern-pack-24, at: pagat-podkidnoy whole, when: {pack: 24}}
    - {stated: modern-pack-32, at: openfool whole, when: {pack: 32}}
    - {stated: modern-packs, at: article packs, when: {packs: [2, 3]}}
    - {stated: modern-pack-jokers, at: article jokers.1, when: {jokers: [any, trump-colour, ace, double]}}
    - {reading: durak-packs, note: modern-players, at: [article opening, article packs]}
  bout.deal:
    - {stated: modern-deal, at: [article rules.1, article rules.4, article rules.6], when: {deal: six}}
    - {stated: modern-deal-all, at: [shram dorozhny, wikipedia variants], when: {deal: all}}
    - {stated: modern-no-stock, at: shram chukotsky, when: {deal: no-stock}}
    - {stated: modern-no-trumps, at: wikipedia variants, when: {trump_card: none}}
    - {stated: modern-swap, at: pagat-podkidnoy whole, when: {trump_card: swap}}
    - {stated: modern-hidden, at: pagat-podkidnoy severnyi, when: {trump_card: hidden}}
    - {untraced: modern-spades, when: {spades_apart: true}}
    - reading: bout-no-card-left
      note: modern-no-card
      at: article rules.1
      when: {spades_apart: false, deal: [six, no-stock], trump_card: [turned, swap]}
    - reading: modern-joker-not-turned
      note: modern-joker-turned
      at: article jokers.1
      when: {jokers: [any, trump-colour, ace, double], spades_apart: false}
    - {reading: modern-stock, note: modern-stock, at: [article rules.1, compilation 7.2], when: {deal: six}}
  bout.swap:
    - {stated: modern-swap, at: pagat-podkidnoy whole, when: {pack: [24, 32, 36, 52]}}
    - {reading: bout-swap, note: modern-swap-moment, at: pagat-podkidnoy whole}
  durak.hidden-trump:
    - {stated: modern-hidden, at: pagat-podkidnoy severnyi}
  durak.teams:
    - {stated: modern-teams, at: [pagat-podkidnoy whole, rozaliev-1991 excerpt]}
  durak.team-turns:
    - {stated: modern-team-turns, at: pagat-podkidnoy whole}
  durak.first-lead:
    - {stated: modern-first-lead, at: article rules.5, when: {trump_card: [turned, swap, hidden]}}
    - reading: durak-first-lead
      note: modern-no-lowest-trump
      at: article rules.5
      when: {packs: [1, 2, 3], trump_card: [turned, swap, hidden, none]}
  bout.lead:
    - {stated: modern-lead, at: article rules.6}
    - {stated: modern-team-turns, at: pagat-podkidnoy whole, when: {teams: true}}
  common.beat:
    - {stated: modern-beat, at: [article rules.2-3, article terms.2]}
    - {stated: modern-no-trumps, at: wikipedia variants, when: {trump_card: none}}
    - {untraced: modern-spades, when: {spades_apart: true}}
    - {reading: modern-twins, note: modern-twins, at: [article rules.3, article packs], when: {packs: [2, 3]}}
  durak.spades-apart:
    - {untraced: modern-spades}
  durak.jokers:
    - {stated: modern-joker-any, at: article jokers.2, when: {jokers: any}}
    - {stated: modern-joker-colour, at: article jokers.3, when: {jokers: trump-colour}}
    - {stated: modern-joker-ace, at: article jokers.4, when: {jokers: ace}}
    - {stated: modern-joker-double, at: article jokers.5, when: {jokers: double}}
    - {reading: durak-jokers, note: modern-joker-attack, at: article jokers}
    - {reading: durak-jokers-2, note: modern-other-joker, at: article jokers.3, when: {jokers: trump-colour}}
  bout.defend:
    - {stated: modern-defend, at: [article rules.6, article rules.9-10]}
    - {stated: modern-joker-double, at: article jokers.5, when: {jokers: double}}
  durak.transfer:
    - {stated: modern-transfer, at: article transfer}
    - {untraced: modern-transfer-early, at: compilation 8.9}
    - {reading: durak-transfer, note: modern-transfer-limit, at: article transfer, when: {packs: [1, 2, 3]}}
    - {reading: durak-team-transfer, at: [pagat-perevodnoy whole, openfool whole], when: {teams: true}}
  durak.late-transfer:
    - {stated: modern-late-transfer, at: pagat-perevodnoy whole}
    - {reading: durak-late-show, at: pagat-perevodnoy whole, when: {show_transfer: true}}
  durak.first-bout-transfer:
    - {stated: modern-first-bout-transfer, at: vovakirdan whole}
  durak.show:
    - {untraced: modern-show}
    - {reading: durak-show, note: modern-show-once, at: article transfer, when: {packs: [1, 2, 3]}}
  durak.throw-in:
    - {stated: modern-throw-in, at: article rules.6-8, when: {add_ranks: [table, defence]}}
    - {stated: modern-any-rank, at: pagat-podkidnoy attack, when: {add_ranks: table}}
    - {stated: modern-mixed, at: pagat-podkidnoy attack, when: {throw_in: [in-turn, any-time]}}
    - {stated: modern-any-time, at: nefeste whole, when: {throw_in: any-time}}
    - {reading: durak-throw-in, note: modern-one-rank, at: article rules.6, when: {throw_in: one-rank}}
    - {reading: durak-throw-in, note: modern-in-turn, at: article rules.6, when: {throw_in: in-turn}}
    - {reading: durak-add-ranks, note: modern-default-ranks, at: article rules.6, when: {add_ranks: table}}
  durak.add-ranks:
    - {stated: modern-defence-ranks, at: [article rules.6, article burying]}
  durak.throwers:
    - {stated: modern-attacker, at: [article rules.6, article throw-in], when: {throwers: attacker}}
    - {stated: modern-everyone, at: article throw-in, when: {throwers: all}}
    - {stated: modern-neighbours, at: pagat-podkidnoy whole, when: {throwers: neighbours}}
    - {stated: modern-priority, at: pagat-podkidnoy attack, when: {throwers: [neighbours, all]}}
    - {stated: modern-team-throwers, at: pagat-podkidnoy whole, when: {teams: true, throwers: [neighbours, all]}}
  durak.limit:
    - {stated: modern-limit, at: [article rules.7, article rules.9]}
    - {stated: modern-no-limit, at: article burying, when: {after_take: unlimited}}
    - {reading: durak-limit, note: modern-limit-counts, at: article rules.9}
  durak.first-bout:
    - {stated: modern-first-bout, at: pagat-podkidnoy whole}
    - {stated: modern-no-limit, at: article burying, when: {after_take: unlimited}}
  bout.take:
    - {stated: modern-take, at: article rules.9-10}
    - {stated: modern-team-turns, at: pagat-podkidnoy whole, when: {teams: true}}
    - {reading: bout-take, note: modern-free-take, at: article rules.9}
  durak.after-take:
    - {stated: modern-take-ends, at: [article rules.9, article burying], when: {after_take: none}}
    - {stated: modern-after-take, at: pagat-podkidnoy attack, when: {after_take: limit}}
    - {stated: modern-burying, at: article burying, when: {after_take: unlimited}}
    - reading: modern-last-turn
      note: modern-last-turn
      at: article burying
      when: {after_take: [limit, unlimited], throwers: [attacker, neighbours, all]}
  bout.refill:
    - {stated: modern-refill, at: article rules.10, when: {transfer: [false, true]}}
    - {stated: modern-refill-others, at: pagat-podkidnoy drawing}
    - {stated: modern-endless, at: article endless, when: {endless: true}}
    - {stated: modern-refill-leader, at: pagat-perevodnoy whole, when: {transfer: true, refill: leader}}
    - reading: modern-refill-transfer
      note: modern-refill-transfer
      at: article transfer
      when: {transfer: true, refill: transferer}
  durak.endless:
    - {stated: modern-endless, at: article endless}
    - {reading: durak-endless, note: modern-endless-rest, at: article endless}
  bout.out:
    - {stated: modern-out, at: [article opening, article rules.11]}
    - {reading: modern-out, note: modern-out-moment, at: article rules.11}
  common.over:
    - {stated: modern-over, at: [article opening, article rules.11, article terms.1], when: {teams: false}}
    - {stated: modern-team-over, at: pagat-podkidnoy whole, when: {teams: true}}
    - {reading: common-over, note: modern-first-out, at: article opening, when: {teams: false}}
  bout.draw:
    - {stated: modern-draw, at: [rozaliev-1991 excerpt, pagat-podkidnoy whole], when: {draws: true}}
    - {reading: modern-no-draws, at: [article rules.11, compilation 8.12], when: {draws: false}}
  durak.epaulettes:
    - {stated: modern-epaulettes, at: [article rules.11, article terms.3]}
    - {reading: durak-epaulettes, note: modern-two-cards, at: article rules.11}
  durak.dealing:
    - {stated: modern-dealing, at: article rules.4}
    - {stated: modern-next-deal, at: pagat-podkidnoy whole}
  durak.fool:
    - {stated: modern-fool, at: article opening}
    - {reading: common-over, note: modern-first-out, at: article opening}
  durak.rising-epaulettes:
    - {stated: modern-rising, at: article rules.11}
