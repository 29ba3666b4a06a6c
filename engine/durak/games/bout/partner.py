"""Playing for a side: late in the deal, a player spends trumps to keep the side's attack going."""

from collections.abc import Sequence

from durak.games.core.view import Side, View
from durak.games.core.worth import Worth, mover
from durak.model.moves import PASS, Move

# With no more cards than this in the stock, a trump does more for the side in attack than kept in hand.
_LOW_STOCK = 6


def for_the_side(alone: Move, view: View, moves: Sequence[Move], worth: Worth, side: Side) -> Move:
    """The move of a member of `side`, who playing alone would make the move `alone`."""
    if alone == PASS and _worth_a_trump(view, side):
        return min((move for move in moves if move.cards), key=lambda move: sum(worth[c] for c in move.cards))
    return alone


def _worth_a_trump(view: View, side: Side) -> bool:
    """Whether to throw in a card that a lone player would keep. A taker is never given one."""
    if view.taking or len(view.stock) > _LOW_STOCK:
        return False
    # Each further beat shows the partner another rank to shed, and a take gives them the lead.
    if any(view.hands[seat] for seat in side if seat != mover(view)):
        return True
    # The side's last cards are all that can stop the last opponent from going out.
    opponents = [seat for seat in range(len(view.hands)) if seat not in side and seat not in view.out]
    return not view.stock and len(opponents) == 1
