## The game

family-bout = Bout games

## Rules

rule-bout-deal =
    Each player is dealt { $hand } cards, one at a time, starting on the dealer's left. The next card is turned face
    up, and its suit is trumps. The rest of the pack, the stock, lies face down on that card, which will be drawn
    last.
    .title = The deal

rule-bout-refill =
    After each bout, while the stock lasts, everyone with fewer than { $hand } cards draws up to { $hand }: the
    attacker first, then the others clockwise, the defender last.
    .title = Drawing

rule-bout-defend =
    The defender, who sits next after the attacker, answers the attack cards in any order, laying one card on each.
    If every one is beaten, the bout is beaten off: all its cards go face down to the discard, and the defender
    leads next.
    .title = Defending

rule-bout-take =
    A defender who cannot beat every card, or would rather not, picks up all the cards on the table, including any
    already used for beating, and loses the lead: the player after the defender leads next.
    .title = Taking

rule-bout-out =
    Players go out only when a bout is finished, if they have no cards and none to draw; of several, the one who
    laid their last card earlier is out first. If the lead would have been theirs, it passes to the next player.
    .title = Going out

rule-bout-draw =
    The defender always gets to answer the last attack. If beating it uses up the last cards in the game, it is a
    draw: nobody wins and nobody loses.
    .title = A draw

## Readings

reading-bout-refill-order = Any other players draw after the attacker and before the defender, clockwise.
    .reason =
        The sources put the attacker first and are silent about players who are neither attacking nor defending. The
        order matters only when the stock runs out.

reading-bout-no-card-left = If the hands use up the whole pack, the dealer's last card shows trumps.
    .reason =
        The sources assume that a card is left to turn. This is how the old games that deal out the whole pack
        choose their trumps.

reading-bout-take = The defender may take at any point, even with cards that would beat.
    .reason =
        The sources say what happens when a card stays unbeaten, but not whether a defender may leave it so on
        purpose. With hidden hands, nobody at the table could check.

reading-bout-draw = The last bout is played to its end, and may leave nobody with cards.
    .reason =
        No source mentions a draw. Each calls the loser the one who is left with cards, and a defender who has
        beaten everything with their last ones is not.

## Events

bout-gives-up = { $seat } takes.
bout-picks-up = { $seat } picks up { CARDS($cards) }.
bout-beaten-off = { $seat } has beaten off the attack: { COUNT($count) } go to the discard.
bout-beaten-pairs-go = The beaten pairs go to the discard.
bout-add = { $seat } throws in { CARDS($cards) }.
bout-add-to-own = { $seat } adds { CARDS($cards) } to the attack that they must answer.
bout-keeps-trump = { $seat } keeps the trump and passes.
bout-joins-in = The attacker is not the only one who may throw in.
bout-nothing-follows = Nothing more may be thrown in.
bout-transfer = { $seat } transfers the attack with { CARDS($cards) }: { $other } must defend.
bout-show = { $seat } transfers by showing { CARDS($cards) }, and keeps it: { $other } must defend.
bout-recycled = The stock is empty, so the discard takes its place.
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

## In tables of facts

trait-take-unbeaten = the unbeaten cards only
trait-answer-bout = one defender beats every card of the attack
trait-adding-anyone = anyone may
trait-adding-attacker = the attacker alone may
trait-adding-neighbours = the defender's neighbours may
trait-adding-compulsory = everyone must, even the defender
trait-transfer-before-beating = yes, before any card is beaten

## Faults in a set-up

bout-trump-is-fixed = With these options trumps are always { $fixed_trump }; name that suit, or none.
bout-trump-disagrees =
    The stock's last card, { $last }, shows trumps, so they cannot be { $named }. End the stock with a trump, or
    leave the suit out.
