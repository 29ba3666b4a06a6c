## Events

bout-gives-up = { $seat } takes.
bout-picks-up = { $seat } picks up { CARDS($cards) }.
bout-beaten-off = { $seat } has beaten everything: { COUNT($count) } go to the discard.
bout-beaten-pairs-go = The beaten pairs go to the discard.
bout-add = { $seat } throws in { CARDS($cards) }.
bout-add-to-own = { $seat } throws in { CARDS($cards) }, and now has more to beat.
bout-keeps-trump = { $seat } keeps the trump and passes.
bout-joins-in = Not only the attacker may throw in.
bout-nothing-follows = Nobody may throw in after a take.
bout-transfer = { $seat } transfers with { CARDS($cards) }. Now { $other } defends.
bout-show = { $seat } transfers by showing { CARDS($cards) }, and keeps the card. Now { $other } defends.
bout-recycled = The stock has run out, so the discard becomes the new stock.
bout-epaulettes = { $seat } is given epaulettes: { CARDS($cards) }.

## Refusals

bout-mixed-ranks = Cards laid together must be of one rank.
bout-rank-not-on-table = No card of that rank is on the table.
bout-rank-not-in-defence = The defender has not beaten with a card of that rank.
bout-not-the-led-rank = Only the rank that was led may be added.
bout-must-add = { $seat } still has to throw in { CARDS($cards) }.
    .masked = { $seat } still has cards to throw in.
bout-full-bout = This bout has room for only { COUNT($number) } in attack.
bout-no-transfers = That is not allowed at this table.
bout-too-late-to-transfer = { $seat } has begun to beat, so it is too late.
bout-not-the-attacks-rank = These cards do not match the rank of the attack.
bout-nobody-to-face-it = The next player has no cards to defend with.
bout-cannot-show = Only the trump of the attack's rank can be shown.
bout-shown-before = { CARDS($cards) } has been shown already.
bout-which-card = Several cards are unbeaten, so the move must say which one it beats.
bout-not-attacking = The unbeaten cards do not include { CARDS($cards) }.
bout-one-on-one = One card beats one card.
bout-short-hand = That would leave more unbeaten cards than { $seat }, with { COUNT($number) }, could answer.
