## The game

game-forced-throw-in = Compulsory Throw-in
    .summary = Lead a seven, and the others must throw in their sevens, even the player who has to beat them.

## In a minute

minute-forced-throw-in-lead = Lead one card, or several of one rank, to the player on your left, the defender.
minute-forced-throw-in-add =
    Everyone else, the defender too, must at once throw in all their cards of that rank; only the trump may be kept.

## Rules

rule-forced-throw-in-add =
    Straight after the lead, everyone but the attacker must throw in all their cards of that rank that are not
    trumps: the defender first, then the others clockwise. Only then does the defender beat or take, and nothing
    more is thrown in. The attack has no limit: a defender with too few cards has to take.
    .title = Everyone must throw in

rule-forced-throw-in-trump = Whoever holds the trump of that rank may throw it in with the others, or keep it.
    .title = The trump may be kept

## Readings

reading-forced-throw-in-add = The cards are thrown in once round the table, beginning with the defender.
    .reason = The compilation gives no order, so we keep the usual one, clockwise from the attacker.

reading-forced-throw-in-add-2 = The size of the defender's hand does not limit the attack.
    .reason = The compilation makes throwing in a duty, and names no exception.
