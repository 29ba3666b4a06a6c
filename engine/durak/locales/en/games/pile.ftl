## The game

family-pile = Pile games

## In a minute

minute-pile-lead = The player on the dealer's left leads any one card, and play goes clockwise.
minute-pile-beat = Beat the top card of the pile with a higher card of its suit, or with a trump if it is not one.
minute-pile-add = Then add any card on top for the next player to beat; nothing is ever discarded.
minute-navalka-take =
    { $must_beat ->
        [true]
            { $take ->
                [top] Only if you cannot beat, take the top card, or the whole pile if you prefer.
               *[all] Only if you cannot beat, take the whole pile, and the next player leads.
            }
       *[false]
            { $take ->
                [top] If you cannot beat, or would rather not, take the top card or the whole pile.
               *[all] If you cannot beat, or would rather not, take the whole pile, and the next player leads.
            }
    }
minute-pile-over =
    { $last_answer ->
        [true]
            The first player out of cards wins and the last one left loses, unless they can draw by beating
            { $after_last_beat ->
                [lay] a led or added card with their own last card.
               *[face] with their own last card.
            }
       *[false] The first player out of cards wins, and the last one left with any loses.
    }

## Rules

rule-pile-lead = When the table is empty, lead any one card. It starts the pile.
    .title = The lead

rule-pile-answer =
    The next player beats the top card of the pile with one card, or takes. Only the top card counts. Beaten cards
    stay in the pile: nothing is ever discarded.
    .title = Beat or take

rule-pile-add = After beating, you must add one more card, any you like. That is the card the next player has to beat.
    .title = Then add a card

rule-pile-last-card =
    If you beat with the last card in your hand, you add nothing. { $after_last_beat ->
        [lay]
            Nobody has to beat that card: the next player lays any one card on it, and that is their whole turn. If
            only one player is left, they have lost at once.
       *[face] The next player has to beat that card.
    }
    .title = Your last card

rule-pile-after-take =
    { $take ->
        [all] Taking ends your turn. The next player leads to the empty table.
       *[other]
            Taking ends your turn. The next player has to beat the card now on top, even if they laid it themselves.
            If you left nothing, they lead.
    }
    .title = After a take

rule-pile-must-beat =
    { $must_beat ->
        [true] If you can beat the top card, you must, even if it costs you a trump.
       *[false] You may take even when you could beat.
    }
    .title =
        { $must_beat ->
            [true] Beat if you can
           *[false] Taking by choice
        }

rule-navalka-take =
    { $take ->
        [top] If you do not beat, take the top card into your hand, or the whole pile if you prefer.
       *[all] If you do not beat, take the whole pile into your hand.
    }
    .title = Taking

## Readings

reading-pile-last-card = If you beat with your last card, that card is the next to be beaten.
    .reason =
        The description of Navalka asks for a beat and then another card, and says nothing of a player who has no
        other. Play has to go on from something, and the beating card is on top. Pagat has a different rule for Own
        Trumps.

reading-pile-after-take = After a take, the next player has to beat the uncovered card, or leads if there is none.
    .reason =
        Of the old descriptions of pile games, only Polish Durak's says what follows a take: the next player must
        beat the uncovered card. We carry that over to its relatives.

reading-pile-must-beat = By default you may take even when you could beat. The duty to beat is an option.
    .reason =
        The description of Navalka says that the next player is to beat («должен побить»). But the one who takes is
        one who has not beaten, not one who could not, and the round games' stronger word, «обязан», is missing. It
        can be read either way, so you can play either.

reading-pile-free-take = You may take even when you could beat.
    .reason = We make beating a duty only where a source calls it one, as in the round games.

reading-pile-winner = The first player out is called the winner.
    .reason = Pagat mostly names only a loser. We name a winner as in Navalka; it does not change who loses.

reading-navalka-take = By default you take the whole pile.
    .reason =
        The compilation has the players agree beforehand on the whole pile or the top card. We made the one that it
        names first the default.

## In tables of facts

trait-take-top-or-all = the top card, or everything by choice
trait-take-top = the top { COUNT($count) }
trait-answer-pile = beat the top card, then add one for the next player

## Options

option-take = What you take
    .is-all = the whole pile
    .is-top = the top card, or the whole pile if you prefer
