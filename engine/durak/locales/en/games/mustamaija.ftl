## The game

game-mustamaija = Mustamaija
    .summary = You lead any number of cards of one suit, and try not to be left with the queen of spades.
    .kin = a taker keeps only the unbeaten cards
    .since = described in a book of 1993
    .hallmark = the queen of spades beats nothing, and nothing beats her

## In a minute

minute-mustamaija-aim =
    Get rid of your cards, above all the queen of spades: she beats nothing, nothing beats her, and the loser is left
    with her.
minute-mustamaija-deal =
    Deal five cards each from a pack of 52 and turn up the next for trumps, which are never spades; the player on the
    dealer's left starts.
minute-mustamaija-lead =
    Lead one or more cards of one suit to the player on your left, the defender, and at once draw back up to five.
minute-mustamaija-limit = Once the stock is gone, never lead more cards than the defender holds.
minute-mustamaija-refill = Either way, the defender then draws up to five while the stock lasts.

## Rules

rule-mustamaija-deal =
    Take a pack of 52 cards, two to ace, and deal five each, one at a time, starting on the dealer's left.
    { trump-under-stock } Spades are never trumps: if the card is a spade, it changes places with the first card after
    it that is not. The player on the dealer's left leads first, and play goes clockwise.
    .title = The deal

rule-mustamaija-lead =
    The attacker leads one card, or several of one suit, to the next player on the left, the defender. Nothing is added
    afterwards. { what-a-bout-is }
    .title = Leading a suit

rule-mustamaija-limit =
    While there is a stock, a lead may be of any length, even longer than the defender's hand. If the stock is already
    gone, it may not have more cards than the defender holds.
    .title = How many cards

rule-mustamaija-refill =
    While the stock lasts, the attacker draws up to five cards straight after leading, before the defender answers. The
    defender draws up to five after the bout, whether they took or not. Nobody else draws.
    .title = Drawing

rule-mustamaija-queen =
    The queen of spades, the Black Maria, beats nothing, and nothing beats her, not even a trump. She is led like any
    spade, alone or with others, and the defender has to take her.
    .title = The Black Maria

rule-mustamaija-last-bout =
    The defender always gets to answer the last attack. A deal is never drawn, since somebody is left with the Black
    Maria. Only an ending set up without her can leave nobody with cards, and that is a draw.

## Readings

reading-mustamaija-spade = A spade that would show trumps changes places with the first card after it that is not a spade.
    .reason =
        Pagat buries the spade in the middle of the stock. A record of a deal needs an exact place, and spades are kept
        from being trumps either way.

reading-mustamaija-turned = Trumps are turned up at the deal.
    .reason = Pagat turns the card only after the first lead. We follow Wikipedia, which turns it at the deal.

## In tables of facts

fact-trump-never-spades = the card under the stock, never a spade
trait-lead-one-suit = one or more cards of a suit
trait-limit-after-stock = no limit while there is a stock, then no more than the defender holds

## Faults in a set-up

mustamaija-spades-as-trumps =
    Spades are never trumps in this game. Name another suit, and end any stock with a card of that suit.
