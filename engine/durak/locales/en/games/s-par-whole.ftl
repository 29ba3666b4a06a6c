## The game

game-s-par-whole = Whole-pack Durak
    .summary = You lead with pairs, but the whole pack is dealt at the start and nobody draws.
    .kin = played like a “variant 3a”
    .since = said to date from the late 18th century

## In a minute

minute-s-par-whole-pack =
    Take a pack that divides evenly: { $pack_for_2 } cards for two to four players or nine, { $pack_for_5 } for
    five, { $pack_for_6 } for six or eight.

## Rules

rule-s-par-whole-pack =
    Everyone must get the same number of cards. Two, three, four or nine players use { $pack_for_2 } cards, six to
    ace. Five use { $pack_for_5 }, five to ace. Six or eight use { $pack_for_6 }, three to ace. Seven cannot play.
    .title = Which pack

## Readings

reading-s-par-whole-pack = The packs for eight and nine are ours, and seven cannot play.
    .reason =
        The compilation stops at six players with “and so on”. Its packs all consist of whole ranks, and none such
        from 36 to 52 cards divides by seven.

reading-s-par-whole-first-lead = The player on the dealer's left leads first.
    .reason =
        The compilation leaves this, with all the play, to a “variant 3a” that we do not have. That player starts in
        Durak with Pairs.

reading-s-par-whole-played-with-pairs = The play is that of Durak with Pairs.
    .reason =
        For the play, the compilation refers to a “variant 3a” that we do not have. Its description of Durak with
        Pairs ends by announcing that game's extinct variants, and this is an extinct variant.

## Faults in a set-up

s-par-whole-not-seven = The pack must divide evenly, and no pack of whole ranks from 36 to 52 cards divides by seven.
