## The game

family-pile = Pile games

## Rules

rule-pile-lead = When the table is empty, the player to move starts a pile with any one card.
    .title = The lead

rule-pile-answer =
    The next player either beats the top card of the pile with one card, or takes. The cards underneath need no
    answer, but they stay where they are: nothing is ever discarded.
    .title = Beat or take

rule-pile-add =
    Having beaten, the same player must add one more card, of any suit and rank. This is the card that the next
    player has to beat.
    .title = Then add a card

rule-pile-last-card =
    A player who beats with the only card in their hand adds nothing. Their turn ends, and the next player faces the
    beating card.
    .title = Beating with the last card

rule-pile-after-take =
    Taking ends the turn. The next player faces whichever card is now on top, even one that they laid themselves, or
    leads if nothing is left.
    .title = After a take

rule-pile-must-beat =
    A player may take even with a card in hand that would beat. The players may agree instead that whoever can beat
    must.
    .title = Taking by choice

rule-navalka-take =
    A player who does not beat takes the whole pile. The players may agree beforehand that the top card alone is
    enough; the taker may then still choose to take everything.
    .title = Taking the pile

## Readings

reading-pile-last-card = A beat that empties the hand ends the turn, and the beating card is the one to beat next.
    .reason =
        What we have read asks for a beat and then another card, and does not provide for a player who has no other.
        Play has to go on from something, and the beating card is on top.

reading-pile-after-take = After a take the next player faces the uncovered card, or leads to an empty table.
    .reason =
        Of the old descriptions of pile games, only that of Polish Durak says what follows a take: the next player
        must beat the uncovered card. We carry that over to its relatives.

reading-pile-must-beat = Taking is a free choice, and the duty to beat is an option.
    .reason =
        The description of Navalka says that the next player is to beat («должен побить»), but then speaks of one
        who has not beaten, not of one who could not. The stronger word of the round games, «обязан», is absent. The
        text bears either sense, so both can be played.

reading-navalka-take = Without an agreement, the whole pile is taken.
    .reason = The source leaves the choice to the players. We made the way that it names first the default.

## In tables of facts

trait-take-top-or-all = the top card, or everything by choice
trait-take-top = the top { COUNT($count) }
trait-answer-pile = beat the top card, then add one for the next player

## Options

option-take = What is taken
    .is-all = always the whole pile
    .is-top = the top card, or the whole pile by choice
