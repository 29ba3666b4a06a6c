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
