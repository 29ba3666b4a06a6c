## The game

game-svoi-kozyri = Own Trumps
    .summary = Beat and add as in Navalka, but every player has a trump suit of their own.
    .alias = Each Their Own Trump
    .kin = beat and add

## Rules

rule-svoi-kozyri-deal =
    Each player has a different suit as their own trumps; there is no common trump. The whole pack is dealt out one
    card at a time, and the player on the dealer's left leads first.
    .title = Suits and the deal

rule-svoi-kozyri-sixes =
    After the deal each six is handed to the player whose trump it is, so everyone starts with at least one trump.
    The six of a suit that is nobody's stays where it is.
    .title = The sixes go home

rule-svoi-kozyri-beat =
    A card is beaten by a higher card of the same suit; the ace is highest. A player's own trump also beats any card
    of another suit. It is a trump only while its owner beats with it: on the pile, or in another hand, it is a
    plain card.
    .title = What beats what

rule-svoi-kozyri-take =
    A player who does not beat takes the top three cards; five if the top card is of their own trump suit; and the
    whole pile if it is their trump ace. If the pile has too few, they take what there is. The players may agree
    instead that the whole pile is always taken.
    .title = Three, five or all

## Readings

reading-svoi-kozyri-take = A take is three cards, five, or the whole pile, according to the top card.
    .reason =
        We could read the outside reference only in part, and have not checked this scale against a printed source.
        Taking the whole pile, as in Navalka, is therefore offered beside it.

## In tables of facts

trait-take-graded = three cards, five or all, by the top card
fact-trump-own = each player's own suit

## Faults in a set-up

svoi-kozyri-no-trump = { $name } has no trump suit: give every seat its own under “trumps”.
svoi-kozyri-shared-trump = { $owner } and { $name } both have { $suit } as trumps. Give each seat a different suit.

## Options

option-svoi-kozyri-take = What is taken
    .is-graded = three cards, five or all, by the top card
    .is-all = always the whole pile
