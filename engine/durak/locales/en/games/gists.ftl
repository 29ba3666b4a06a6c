### Sentences of "In a minute" that several of the old games share.

## Any game

# $pack is the number of cards, or "by-players" where the number of players decides it.
gist-deal-all =
    { $pack ->
        [by-players] Deal out the whole pack:
       *[other] Deal out a whole pack of { $pack }:
    } the last card shows trumps, and the player on the dealer's left starts.
gist-beat = A card is beaten by a higher one of its suit, and a trump beats any other suit.
gist-aim = Get rid of your cards: the last player left holding any is the fool.

## Bout games

gist-deal =
    Deal { COUNT($hand) } each from a pack of { $pack } and turn up the next for trumps; the player on the dealer's
    left starts.
gist-defend = If the defender beats every card, they are all discarded and the defender leads next.
gist-take = If not, the defender takes everything on the table, and the next player leads.
gist-refill =
    Then everyone draws up to { COUNT($hand) } from the rest of the pack while it lasts, starting with the player
    who led.
