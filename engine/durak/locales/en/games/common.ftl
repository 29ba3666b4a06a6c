## Rules

rule-common-deal-all =
    The whole pack is dealt out one card at a time, starting on the dealer's left. The last card is shown to
    everyone: its suit is trumps, and the dealer keeps it. The player on the dealer's left leads first.
    .title = The deal

rule-common-beat =
    A card is beaten by a higher card of the same suit; the ace is highest. Any trump beats any card of another
    suit, and only a higher trump beats a trump.
    .title = What beats what

rule-common-last-answer =
    The players may agree that someone left alone in the game, with a card still to beat, makes one more move: beats
    it or takes. Beating it with their own last card draws the game; otherwise they have lost.
    .title = The last answer

rule-common-out =
    A player who has played their last card, and has none to draw, is out at once. Play goes on without them; if the
    lead would have been theirs, it passes to the next player.
    .title = Going out

rule-common-over =
    The game is over when only one player still has cards. That player has lost, and whoever went out first is the
    winner.
    .title = The end of the game

rule-common-turn =
    Nobody plays out of turn. Unless a rule says otherwise, the turn passes clockwise, to the next player who is
    still in the game.
    .title = In turn

rule-common-word =
    A player may make only the kind of move that the moment calls for: there is no taking from an empty table, for
    instance, and no skipping a turn unless a rule allows it.
    .title = The right kind of move

rule-common-held = A player may play only cards that they have.
    .title = Your own cards

rule-common-loser-deals = The loser deals the next game.
    .title = Who deals next

## Readings

reading-common-deal-all = The last card goes to the dealer even when the pack does not divide evenly.
    .reason =
        The source allows numbers of players that do not divide the pack, yet wherever it says whose the trump card
        is, it is the dealer's.

reading-common-last-answer = The game stops the moment one player is left; a last answer is offered only as an option.
    .reason =
        No source mentions a draw, or says whether the last card played must still be answered. The default takes
        the old texts literally; the option gives the ending that we use for the bout games.

reading-common-over = The first player out is called the winner.
    .reason =
        The compilation says so of Round Durak, Navalka, Polish Durak, Durak with Pairs and Redudu, and we carry it
        over to the other games. It does not change who loses. In the article on the modern game, everyone but the
        fool wins.

## Events. Any event or refusal, in any game's file, may use these:
## $seat, $other: a player's name, which is never declined. $cards, $targets: cards, for CARDS().
## $count: how many $cards there are. $number: the event's own number. $suit: for SUIT().
## .masked is what the players hear who do not see the cards.

common-pack = The pack has { COUNT($number) }.
common-dealt-all = { $seat } deals out the whole pack.
common-dealt = { $seat } deals { COUNT($number) } each.
common-dealer-shows = The dealer's last card is { CARDS($cards) }, so { SUIT($suit) } are trumps.
common-turned = { CARDS($cards) } is turned up and goes under the stock: { SUIT($suit) } are trumps.
common-starts = { $seat } is to move.
common-lead = { $seat } leads { CARDS($cards) }.
common-beat = { $seat } beats { CARDS($targets) } with { CARDS($cards) }.
common-trumped = { $seat } beats { CARDS($targets) } with a trump, { CARDS($cards) }.
common-take = { $seat } takes { CARDS($cards) }.
common-took-freely = { $seat } could have beaten, but does not have to.
common-pass = { $seat } passes.
common-skipped = { $seat } cannot add anything.
common-no-more = { $seat } can add no more.
common-draws = { $seat } draws { CARDS($cards) }.
    .masked = { $seat } draws { COUNT($count) }.
common-leads-next = { $seat } leads next.
common-faces = { $seat } now faces { CARDS($cards) }.
common-last-answer = Only { $seat } has cards left, and gets one last answer.
common-out = { $seat } has no cards left and is out.
common-lost = { $seat } is left holding cards and loses; { $other } was out first and wins.
common-drawn = Nobody has cards left: it is a draw.

## Refusals

common-too-late = The game is already over.
common-out-of-turn = { $other } is to move, not { $seat }.
common-wrong-word = That kind of move cannot be made at this point.
common-not-held = { $seat } does not have { CARDS($cards) } to play.
common-one-card = Only one card may be laid here.
common-not-on-top = The card to beat is the top one, { CARDS($cards) }.
common-too-weak = { CARDS($targets) } cannot be beaten with { CARDS($cards) }.
common-could-beat = { $seat } can beat with { CARDS($cards) }, and so must.
    .masked = { $seat } can beat, and so must.

## In tables of facts

fact-deal-with-stock = { $hand } cards each, the rest a stock
fact-trump-last-card = the dealer's last card
fact-deal-whole-pack = the whole pack
fact-trump-under-stock = the card under the stock
trait-lead-one-card = one card
trait-no = no
trait-end-last-loses = the last player with cards loses
trait-take-everything = everything on the table
trait-lead-one-rank = one or more cards of a rank
trait-end-first-wins = the first player out wins, and play stops

## Options

option-pack = Cards in the pack
    .is-24 = from nine to ace
    .is-36 = from six to ace
    .is-52 = from two to ace
option-must-beat = Duty to beat
    .is-true = no taking while a card in hand beats
    .is-false = taking is a free choice
option-last-answer = The last answer
    .is-false = the last player loses at once
    .is-true = the last player may still answer, and draw
