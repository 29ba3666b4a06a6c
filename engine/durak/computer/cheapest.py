"""The plainest way to play: the cheapest card that is allowed."""

from collections.abc import Sequence

from durak.games.core.listing import singles
from durak.games.core.variant import Variant
from durak.games.core.view import View
from durak.games.core.worth import own_hand
from durak.model.moves import Move

_LEADS = singles("lead")


def cheapest(variant: Variant, view: View, moves: Sequence[Move]) -> Move:
    """With no card to lay, the first move that is listed; but a deal is never declined."""
    worth = variant.play.worth(variant.pack, view)
    if moves[0].word == "lead":  # There may be thousands of leads, so they are not gone through.
        lead = _LEADS[min(own_hand(view), key=worth.__getitem__)]
        if lead in moves:
            return lead
    laying = [move for move in moves if move.cards and move.word != "take"]
    if laying:
        return min(laying, key=lambda move: (len(move.cards), sum(map(worth.__getitem__, move.cards))))
    return next(move for move in moves if move.word != "decline")
