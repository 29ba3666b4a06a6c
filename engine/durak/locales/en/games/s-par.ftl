## The game

game-s-par = Durak with Pairs
    .summary = The attacker lays up to five cards at once, built from pairs, and nothing is thrown in afterwards.

## Rules

rule-s-par-lead =
    The attacker leads one card; a pair (two cards of one rank); a pair and any card; two pairs; or two pairs and
    any card. The lead is laid all at once, and nothing may be added or changed afterwards.
    .title = Leading with pairs

rule-s-par-limit = A lead may not have more cards than the defender holds.
    .title = No more than the defender holds

rule-s-par-dealer = The first dealer is chosen by lot; after that the loser deals.
    .title = Who deals

rule-s-par-warning = A defender with fewer than { $hand } cards must tell the attacker before the lead.
    .title = A short hand is announced

rule-s-par-discard = Nobody may look through the discard, or touch it.
    .title = The discard stays closed

## Readings

reading-s-par-four-of-a-rank = Four cards of one rank count as two pairs.
    .reason = Nothing in the description says that the second pair must differ in rank from the first.

reading-s-par-limit = The size of a short hand is a ceiling for the lead, not a number that it must reach.
    .reason =
        The source says only that the lead “corresponds to” that number. An attacker without pairs could not match
        it exactly, and would have no move at all.

## In tables of facts

trait-lead-pairs = { $sizes } cards, built from pairs
