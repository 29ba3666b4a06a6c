## Events

bout-gives-up = { $seat } takes.
bout-picks-up = { $seat } picks up { CARDS($cards) }.
bout-beaten-off = { $seat } has beaten everything: { COUNT($count) } go to the discard.
bout-beaten-pairs-go = The beaten cards go to the discard, with those that beat them.
bout-add = { $seat } throws in { CARDS($cards) }.
bout-add-to-own = { $seat } throws in { CARDS($cards) }, and now has more to beat.
bout-keeps-trump = { $seat } keeps the trump and passes.
bout-joins-in = Not only the attacker may throw in.
bout-nothing-follows = Nobody may throw in after a take.
bout-transfer = { $seat } transfers with { CARDS($cards) }. Now { $other } defends.
bout-show = { $seat } transfers by showing { CARDS($cards) }, and keeps the card. Now { $other } defends.
bout-recycled = The stock has run out, so the discard becomes the new stock.
bout-epaulettes = { $seat } is given epaulettes: { CARDS($cards) }.
bout-swaps = { $seat } swaps { CARDS($cards) } for { CARDS($targets) } from under the stock.
bout-no-draws = { $seat } was the last to get rid of cards, and there are no draws here.

## Refusals

bout-mixed-ranks = Cards laid together must be of one rank, and these are { RANKS($cards) }.
bout-rank-not-on-table =
    There are no { RANKS($cards) } on the table. Only the ranks that lie there may be thrown in: { RANKS($targets) }.
bout-rank-not-in-defence =
    The defender has not beaten with { RANKS($cards) }. Only the ranks that were used to beat may be thrown in:
    { RANKS($targets) }.
bout-not-the-led-rank = Only the rank that was led may be thrown in: { RANKS($targets) }, not { RANKS($cards) }.
bout-must-add = { $seat } may not pass while holding { CARDS($cards) }: the rank that was led has to be thrown in.
    .masked = { $seat } may not pass while holding the rank that was led: it has to be thrown in.
# $count is how many attack cards there would be.
bout-full-bout = That would make { COUNT($count) } in the attack, and this bout allows { COUNT($number) } at most.
# $count is how many unbeaten cards there would be.
bout-short-hand =
    { $number ->
        [0] { $seat } has no cards left, and would have { COUNT($count) } to beat.
       *[other] { $seat } holds only { COUNT($number) }, and would have { COUNT($count) } to beat.
    }
bout-no-transfers = There are no transfers at this table: the defender has to beat { CARDS($targets) } or take.
bout-no-showing = At this table, only showing { CARDS($cards) } does not transfer an attack.
bout-too-late-to-transfer =
    It is too late to transfer: { $seat } has already beaten { CARDS($targets) } with { CARDS($cards) }.
bout-not-the-attacks-rank = A transfer needs the rank of the attack: { RANKS($targets) }, not { RANKS($cards) }.
bout-nobody-to-face-it = The next player has no cards in hand, so there is nobody to beat { CARDS($targets) }.
bout-cannot-show =
    Only one trump of the attack's rank may be shown, not { CARDS($cards) }: the attack is of { RANKS($targets) }, and
    { SUIT($suit) } are trumps.
bout-shown-before = { CARDS($cards) } has been shown once already. To transfer again, it has to be laid on the table.
bout-no-trump-to-show = Only a trump may be shown, and this game is played without trumps.
bout-which-card = There is more than one card to beat, so the move must say which: { CARDS($targets) }.
bout-not-attacking = What is left to beat is { CARDS($targets) }, not { CARDS($cards) }.
bout-one-on-one = One card beats one card, so { CARDS($cards) } cannot go on { CARDS($targets) }.
bout-not-in-first-bout = This is the first bout of the deal, and it cannot be transferred.
bout-nothing-beaten-yet = Only the ranks that were used to beat may be thrown in, and nothing has been beaten yet.
bout-swap-nothing-turned = No card lies face up under the stock, so there is nothing to swap for.
bout-swap-not-the-lowest = Only the lowest trump, { CARDS($targets) }, may be swapped, not { CARDS($cards) }.
bout-swap-lowest-is-turned = { CARDS($cards) } lies under the stock already.
bout-swap-was-picked-up = { CARDS($cards) } has been picked up from the table, so it can no longer be swapped.

## A start in the middle of a bout

table-impossible = This table could not have arisen.
bout-nothing-to-take = The defender can be taking only while a card on the table is unbeaten.

## A start in the middle of a bout

bout-under-way = { $seat } is attacking, and { $other } is defending.
bout-lies-beaten = Already beaten: { CARDS($targets) }, with { CARDS($cards) }.
bout-lies-unbeaten = Not beaten: { CARDS($targets) }.

## Refusals that only the referee gives

bout-not-a-thrower = { $seat } is not among those who may throw in.
bout-defender-adds = { $seat } is defending, and the defender does not throw in.
bout-answer-first = It is too soon: { $seat } has yet to beat { CARDS($targets) } or take.
bout-only-after-the-lead = Cards are thrown in straight after the lead, and the defender has already answered.
bout-not-over = There are cards on the table, and nobody leads until this bout is over.
bout-all-beaten = { $seat } has beaten everything, so there is nothing left to answer.
bout-has-taken = { $seat } has already said “I take”.
