## Rules

# $pack is the number of cards, or "by-players" in a game where another rule chooses the pack.
rule-common-deal-all =
    { $pack ->
        [by-players] Deal out the whole pack,
       *[other] Take a pack of { pack-and-ranks }, and deal it all out,
    } one card at a time, starting on the dealer's left. The dealer shows the last card and keeps it: its suit is
    trumps. The player on the dealer's left leads first, and play goes clockwise.
    .title = The deal

# For any rule that names the pack: "a pack of …".
pack-and-ranks =
    { $pack ->
        [24] { $pack } cards, nine to ace
        [32] { $pack } cards, seven to ace
        [52] { $pack } cards, two to ace
       *[36] { $pack } cards, six to ace
    }

rule-common-beat =
    A higher card beats a lower one of the same suit. { ranks-in-order } Any trump beats any card of another suit.
    .title = What beats what

ranks-in-order = Above the ten come the jack, queen, king and ace.

rule-common-last-answer =
    { $after_last_beat ->
        [lay] If the last player left in the game faces a card that was led or added, not one that beat,
       *[face] If the last player left in the game still has a card to beat,
    } they get one more move: beat it or take. Beating it with their own last card draws the game. Otherwise they
    lose.
    .title = The last answer

rule-common-out =
    { $first_out_wins ->
        [true] A player who has no cards left, and none to draw, is out at once.
       *[false]
            A player who has no cards left, and none to draw, is out at once. The others play on. If it was that
            player's lead, the next player leads.
    }
    .title = Going out

rule-common-over =
    { $last_answer ->
        [true] The last player left with cards loses, unless their last answer draws the game.
       *[false] The game ends when only one player still has cards. That player loses.
    } The first to go out is the winner.
    .title = The end of the game

rule-common-turn = Play in turn, clockwise unless a rule says otherwise.
    .title = In turn

rule-common-word = Do not skip a move that you must make, or take from an empty table.
    .title = No skipping a move

rule-common-held = Play only cards that you have.
    .title = Your own cards

rule-common-loser-deals = The loser deals the next game.
    .title = Who deals next

## Readings

reading-common-deal-all = The last card goes to the dealer even when the pack does not divide evenly.
    .reason =
        The source allows numbers of players that do not divide the pack, yet wherever it says whose the trump card
        is, it is the dealer's.

reading-common-last-answer = By default the game stops the moment one player is left. The last answer is an option.
    .reason =
        None of the three texts mentions a draw, or says whether the last card played must still be answered. The
        default takes the old texts literally; the option gives the ending that we use for the bout games.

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
trait-yes = yes
trait-no = no
trait-end-last-loses = the last player with cards loses
trait-take-everything = everything on the table
trait-lead-one-rank = one or more cards of a rank
trait-end-first-wins = the first player out wins, and play stops

## Options

option-pack = Cards in the pack
    .is-24 = from nine to ace
    .is-32 = from seven to ace
    .is-36 = from six to ace
    .is-52 = from two to ace
option-must-beat = Must you beat if you can?
    .is-true = yes: take only when nothing in your hand beats
    .is-false = no: you may always take
option-last-answer = The last answer
    .is-false = the last player left loses at once
    .is-true = the last player left may still beat, and draw the game
