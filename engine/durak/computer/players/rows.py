"""Sensible play in the shedding games: low cards first, and wild cards only at need."""

from collections.abc import Sequence
from random import Random
from typing import cast

from durak.computer.players.worth import PRECIOUS, mover, worth_to
from durak.games.core.game import Variant
from durak.games.core.view import View
from durak.games.shedding.play import Shedding
from durak.model.moves import PASS, Move

# How often any card that stands is played. Fixed habits would hand the same cards round for ever.
_WHIM = 0.05
_POOR_RANK = 8


def choose(variant: Variant, view: View, moves: Sequence[Move], rng: Random) -> Move:
    worth = worth_to(variant, view, mover(view))

    def price(move: Move) -> tuple[int, int]:
        each, count = worth[move.cards[0]], len(move.cards)
        return each, -count if each < PRECIOUS else count

    if moves[0].word == "expose":
        return max(moves, key=lambda move: sum(map(worth.__getitem__, move.cards)))
    if moves[0].word == "swap":
        swap = min([move for move in moves if move.cards], key=price)
        return swap if worth[swap.cards[0]] <= _POOR_RANK else PASS
    play = cast(Shedding, variant.play)
    top = next((card for card in reversed(view.table) if not card.joker), None)
    standing = [move for move in moves if move.word == "play" and play.stands(move.cards[0], top)]
    if standing:
        return rng.choice(standing) if rng.random() < _WHIM else min(standing, key=price)
    if flips := [move for move in moves if move.place]:
        return rng.choice(flips)
    return min(moves, key=price)
