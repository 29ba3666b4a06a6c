"""The probabilities that steer the guesses of `durak reconstruct`.

They are rules of thumb. They decide how soon a start is found, and which; whatever is found is verified. A sensible
choice is seldom made certain, since a search that always answers a fault in the same way goes round in circles.
Changing any of them changes what a seed gives.
"""

# A first guess.

#: How readily later changes alter the number of cards in a place. A dealt start draws one of several values.
GROWTH_WHEN_BARE = 0.7
GROWTH_WHEN_MIDWAY = 0.3
GROWTHS_WHEN_DEALT = (0, 0, 0.05)
#: A start with fewer cards than a deal gives is an opening all the same.
OPENING = 0.15
#: A dealt start names the first mover as its leader, and does not leave that to the game.
NAMED_LEADER = 0.5
#: Hands are short although the game has a stock.
SHORT_HANDS = 0.2

# Mending a start that the game refuses.

#: A trump that disagrees with the card under a stock is mended at that card, and not by picking new trumps.
MEND_AT_TURNED_CARD = 0.9
#: There, the trump follows the card, and not the card the trump.
TRUMP_FOLLOWS_CARD = 0.15
#: A seat that is complained of gets one more card.
CARD_FOR_SEAT = 0.8

# Repairing a step that failed.

#: A stock of the wrong size is cut or filled to the size claimed.
RESIZE_STOCK = 0.8
#: A card that should not be where it is gets moved.
MOVE_UNWANTED = 0.75
#: If a claim ruled it out, it is taken away with nothing in its place.
DROP_UNCLAIMED = 0.8
#: A card that is taken away leaves the game, and does not go to another place.
OUT_OF_PLAY = 0.8
#: A missing card is looked for among those out of play first.
SUPPLY_FROM_UNUSED = 0.7
#: With nothing else to give up for it, it displaces a card that an earlier step needs.
DISPLACE_NAMED = 0.5
#: Where sizes are fixed, it displaces any card that no step names, wherever that lies.
DISPLACE_ANYWHERE = 0.1
#: It is added although an unwanted card could make way for it.
ADD_BESIDE_UNWANTED = 0.03
#: It is added to some place that it might be drawn from, and not to the one that lacks it.
ADD_NEARBY = 0.25
#: One that a covering row lacks is added to that row or to the one under it.
ADD_UNDER_ROW = 0.9
#: A card is exchanged only for one that no earlier step names.
EXCHANGE_FOR_UNNAMED = 0.8

# A fault with no known cause. One roll picks the first change whose bound is above it, or else changes the cards.

NUDGE_TRUMP_BELOW = 0.1
NUDGE_LEADER_BELOW = 0.2
NUDGE_BLINDLY_BELOW = 0.35
#: The place that grows or shrinks is the seat's hand.
RESIZE_HAND = 0.6
#: It grows.
GROW = 0.5

# A blind change, picked by one roll in the same way. Above the last bound, a card moves to another place.

SHAKE_TRUMP_BELOW = 0.12
SHAKE_LEADER_BELOW = 0.2
SHAKE_OPENING_BELOW = 0.27
SHAKE_ADD_BELOW = 0.6
SHAKE_DROP_BELOW = 0.8
#: The search makes a blind change in place of a repair.
BLIND_CHANGE = 0.15
#: In a game with both kinds of trump, the one to change is a seat's own.
OWN_TRUMP = 0.6
#: That a seat has trumps at the start, in a game where it need not.
HAS_OPTIONAL_TRUMP = 0.3

#: Where cards are left open: make the open moves with other cards, look near a failed one for the cause, and
#: exchange a card of a table that could not have arisen.
OTHER_CHOICE = 0.15
NUDGE_AT_OPEN_MOVE = 0.3
MEND_TABLE = 0.5
