## The game

game-fofany = Fofany
    .summary = Six cards each, and the loser is the fofan: the deal has come down to us, but the play is borrowed.
    .kin = neighbours in the compilation
    .since = mentioned in 1869–70

## In a minute

minute-fofany-throw-in =
    Once all are beaten, the others may throw in any rank that is on the table, up to { COUNT($cap) } in the attack
    and no more than the defender started with.
minute-fofany-aim = Get rid of your cards: the last player left holding any is the fofan.

## Rules

# The first lead is ours, so it stands in the next rule, with the borrowed play.
rule-fofany-deal =
    Take a pack of { pack-and-ranks }, and deal { COUNT($hand) } each, one at a time, starting on the dealer's left.
    { $pack ->
        [36]
            { trump-under-stock } Six players use up the pack: then the dealer's last card shows trumps, and there
            is no stock.
       *[other] { trump-under-stock }
    }

rule-fofany-play =
    The player on the dealer's left leads first, and play goes clockwise. { $play ->
        [podkidnoy] Throwing in (adding cards to an attack) is a free choice.
       *[forced-throw-in] Throwing in (adding cards to an attack) is compulsory.
    }
    .title = The way of playing

rule-fofany-fofan = The loser is called the fofan.
    .title = The fofan

## Readings

reading-fofany-borrowed-play =
    All the rules of play are borrowed: by default from Compulsory Throw-in, or by choice from Throw-in Durak,
    without its epaulettes and with the player on the dealer's left leading first.
    .reason =
        The compilation describes the deal and the drawing, and not a word of the play. Compulsory Throw-in is its
        neighbouring section, and the only other game there that needs at least three players.

## Options

option-play = Throwing in
    .is-forced-throw-in = everyone must add the rank that was led, before any card is beaten
    .is-podkidnoy = by choice, any rank on the table, as in Throw-in Durak
