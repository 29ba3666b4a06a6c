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
