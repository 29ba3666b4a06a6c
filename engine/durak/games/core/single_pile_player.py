"""Sensible play on a single pile: the round and pile families."""

from collections.abc import Sequence
from random import Random

from durak.games.core.view import View
from durak.games.core.worth import Worth
from durak.model.moves import PASS, Move

# How often a card is laid at random. Fixed habits would hand the same cards round for ever.
# Between two players leads alone cannot do that, so theirs are never random.
_WHIM = 0.1


def choose(view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
    laying = [move for move in moves if move.cards]
    if not laying:
        return PASS if PASS in moves else moves[0]
    word, duel = laying[0].word, len(view.hands) - len(view.out) == 2
    if (word == "add" or (word == "lead" and not duel)) and rng.random() < _WHIM:
        return rng.choice(laying)
    # Of the last two cards the stronger is led: if it is taken, the other goes out.
    pick = max if word == "lead" and duel and len(laying) == 2 and not view.stock else min
    return pick(laying, key=lambda move: worth[move.cards[0]])
