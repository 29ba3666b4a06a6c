## The game

game-s-par = Durak with Pairs
    .summary = Pairs let you lead up to five cards at once, and nobody throws in.
    .since = a game of this type is described in 1831

## In a minute

minute-s-par-lead =
    Lead to the player on your left, the defender: one card, a pair or two pairs; any one extra card may go with the
    pairs.
minute-s-par-limit = Never lead more cards than the defender holds, and add nothing afterwards.

## Rules

rule-s-par-lead =
    The attacker leads to the next player on the left, the defender: { leads-with-pairs } { what-a-bout-is }
    .title = Leading with pairs

# Follows a colon, here and in Nakladka.
leads-with-pairs =
    one card, a pair (two cards of one rank) or two pairs. Any one extra card may go with a pair or two pairs.
    { pairs-of-one-rank } Nothing is added or changed afterwards.

pairs-of-one-rank = Three of a rank count as a pair and an extra card, four as two pairs.

rule-s-par-limit = The attacker may not lead more cards than the defender holds.
    .title = How many cards

rule-s-par-dealer = Draw lots for the first deal. After that the loser deals.
    .title = Who deals

rule-s-par-warning = A defender with fewer than { COUNT($hand) } must say so before the lead.
    .title = Warning of a short hand

rule-s-par-discard = Nobody may look through the discard, or touch it.
    .title = No looking at the discard

## Readings

reading-s-par-four-of-a-rank = Four cards of one rank count as two pairs.
    .reason = Nothing in the description says that the second pair must differ in rank from the first.

reading-s-par-limit = You may lead fewer cards than a short-handed defender holds.
    .reason =
        The compilation says only that the lead “corresponds to” the number of the defender's cards. An attacker
        without pairs could not match it exactly, and would have no move at all.

reading-s-par-draw =
    The last bout is played to its end, and may leave nobody with cards. This overrides a sentence of the
    compilation.
    .reason =
        It says that the first without cards wins, which would be the attacker, and mentions no draw. But its loser
        is whoever is left holding cards, and a defender who has beaten everything with their last ones is not.

## In tables of facts

trait-lead-pairs = { $sizes } cards, built from pairs
