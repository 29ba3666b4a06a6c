"""Sensible play in the shedding games: low cards first, and wild cards only at need."""

from collections.abc import Callable, Sequence
from random import Random

from durak.games.core.view import View
from durak.games.core.worth import PRECIOUS, Worth, mover, own_hand
from durak.games.shedding.zones import DOWN, UP
from durak.model.cards import Card
from durak.model.moves import PASS, Move

# How often any card that stands is played. Fixed habits would hand the same cards round for ever.
_WHIM = 0.05
_POOR_RANK = 8


def choose(
    view: View, moves: Sequence[Move], worth: Worth, rng: Random, stands: Callable[[Card], bool]
) -> Move:
    """`stands` tells whether a card will do on the pile as it is."""

    def price(move: Move) -> tuple[int, int]:
        each, count = worth[move.cards[0]], len(move.cards)
        return each, -count if each < PRECIOUS else count

    if moves[0].word == "expose":
        return max(moves, key=lambda move: sum(map(worth.__getitem__, move.cards)))
    if moves[0].word == "swap":
        swap = min([move for move in moves if move.cards], key=price)
        return swap if worth[swap.cards[0]] <= _POOR_RANK else PASS
    standing = [move for move in moves if move.word == "play" and stands(move.cards[0])]
    if standing:
        return rng.choice(standing) if rng.random() < _WHIM else min(standing, key=price)
    if flips := [move for move in moves if move.place]:
        return rng.choice(flips)
    return min(moves, key=price)


def going_out(view: View, moves: Sequence[Move]) -> Move | None:
    """The move that plays all the cards that the player has, if there is one and nothing is left to draw."""
    if view.stock:
        return None
    seat = mover(view)
    left = len(own_hand(view)) + len(view.cards(UP, seat)) + len(view.cards(DOWN, seat))
    return next((move for move in moves if move.word == "play" and len(move.cards) == left), None)
