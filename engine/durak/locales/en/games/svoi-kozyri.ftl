## The game

game-svoi-kozyri = Own Trumps
    .summary = Beat the top card and add another for your neighbour, with a trump suit that is yours alone.
    .alias = Each Their Own Trump
    .kin = beat and add
    .hallmark = after the deal, each six goes to the owner of its suit
    .since = mentioned in 1849

## In a minute

minute-svoi-kozyri-deal = Everyone has a different suit as trumps, and all { $pack } cards are dealt out.
minute-svoi-kozyri-sixes = Each six is handed to the player whose trump it is.
minute-svoi-kozyri-beat =
    Beat the top card of the pile with a higher card of its suit, or with any of your own trumps if it is of another
    suit.
minute-svoi-kozyri-take =
    { $must_beat ->
        [true] Only if you cannot beat,
       *[false] If you cannot beat, or would rather not,
    }
    { $take ->
        [all] take the whole pile, and the next player leads.
       *[graded]
            take the top { COUNT($plain) }: { COUNT($trump) } if your own trump is on top, and all if it is your ace
            of trumps.
    }

## Rules

rule-svoi-kozyri-deal =
    Each player has a different suit as their own trumps; there is no common trump. Take a pack of
    { pack-and-ranks }, and deal it all out, one card at a time. The player on the dealer's left leads first, and play
    goes clockwise.
    .title = Suits and the deal

rule-svoi-kozyri-sixes =
    After the deal, hand each six to the player whose trump it is, so that everyone has at least one trump. The six of
    a suit that is nobody's stays where it is.
    .title = The sixes go home

rule-svoi-kozyri-beat =
    A higher card beats a lower one of the same suit. { ranks-in-order } Any of your own trumps beats any card of
    another suit. It is a trump only when you beat with it: on the pile, or in another hand, it is a plain card.
    .title = What beats what

rule-svoi-kozyri-take =
    { $take ->
        [all] If you do not beat, take the whole pile into your hand.
       *[graded]
            If you do not beat, take the top { COUNT($plain) } into your hand. If the top card is of your own trump
            suit, take { COUNT($trump) }; if it is your ace of trumps, take the whole pile. If the pile is too small,
            take what there is.
    }
    .title = Taking

## Readings

reading-svoi-kozyri-no-last-answer = If you agree so, the game stops the moment one player is left.
    .reason =
        The usual ending here is Pagat's, with a last answer. This one is carried over from Navalka, whose description
        mentions neither an answer nor a draw.

## In tables of facts

trait-take-graded = three cards, five or all, by the top card
fact-trump-own = each player's own suit

## Faults in a set-up

svoi-kozyri-no-trump = { $name } has no trump suit: give every seat its own under “trumps”.
svoi-kozyri-shared-trump = { $owner } and { $name } both have { $suit } as trumps. Give each seat a different suit.

## Options

option-svoi-kozyri-take = What you take
    .is-graded = three cards, five or the whole pile, according to the top card
    .is-all = always the whole pile
option-after-last-beat = After a beat with a last card
    .is-lay = the next player lays any card
    .is-face = the next player must beat it or take
