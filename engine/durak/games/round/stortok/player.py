"""Sensible play in Stortok: part with the weakest card that will do, and keep the trumps for the end."""

from collections.abc import Sequence
from random import Random

from durak.games.core.view import View
from durak.games.core.worth import PRECIOUS, Worth
from durak.model.moves import TAKE, Move

# How often a plain card is led at random. Nothing is discarded, so even two players with fixed habits can hand the
# same cards round for ever.
_WHIM = 0.1


def choose(view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
    laying = sorted([move for move in moves if move.cards], key=lambda move: worth[move.cards[0]])
    if TAKE in moves:
        return laying[0]
    if len(laying) == 2 and len(view.hands) - len(view.out) == 2 and not view.stock:
        return laying[1]  # If the stronger of the last two cards is taken, the other goes out.
    if rng.random() < _WHIM:
        return rng.choice([move for move in laying if worth[move.cards[0]] < PRECIOUS] or laying)
    return laying[0]
