## The family

family-two-part = Two-part games
minute-two-part-round = When the pile has a card for each player, it is discarded, and whoever beat last leads.

## Rules

rule-two-part-round =
    When the pile has as many plays as there were players when it was begun, it is discarded, and whoever played last
    leads. If it is emptied by taking, the player after the taker leads.
    .title = A full round
rule-two-part-out =
    Nobody is out while collecting lasts. Whoever then has no cards is out at once, and so is anyone who later plays
    their last card. If they would have led, the next player does.

## Events and faults

two-part-round-is-full = The pile has its { $number } plays, and is discarded.
two-part-needs-a-stock = “{ $key }” belongs to the first part, but a position with no stock is in the second.
trait-answer-two-part = first collect cards; then beat the top card, and the next player must beat yours
