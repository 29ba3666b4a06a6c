## The game

game-s-par-whole = Whole-pack Durak
    .summary = Leads are built from pairs, but the whole pack is dealt at the start and nothing is ever drawn.
    .kin = played like a “variant 3a”

## Rules

rule-s-par-whole-pack =
    Low ranks are left out until the pack divides evenly among the players: { $pack_for_2 } cards for two, three,
    four or nine, { $pack_for_5 } (from the five up) for five, { $pack_for_6 } (from the three up) for six or eight.
    .title = A pack that divides evenly

## Readings

reading-s-par-whole-pack = The packs for eight and nine are ours, and seven cannot play.
    .reason =
        The source stops at six players with “and so on”. Its packs all consist of whole ranks, and none such from
        36 to 52 cards divides by seven.

reading-s-par-whole-played-with-pairs = The play is that of Durak with Pairs.
    .reason =
        For the play, the source refers to a “variant 3a” that we do not have. Its description of Durak with Pairs
        ends by announcing that game's extinct variants, and this is an extinct variant.

## Faults in a set-up

s-par-whole-not-seven = The pack must divide evenly, and no pack of whole ranks from 36 to 52 cards divides by seven.
