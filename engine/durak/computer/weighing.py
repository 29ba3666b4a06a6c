"""Trying moves against each other in imagined deals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from durak.computer.knowledge import Knowledge, nothing_hidden, sampled_position, variant_known
from durak.computer.playouts import merit, play_to_end, score
from durak.model.moves import Move

_MOST_DEALS = 200
#: Dealing costs about as much as this many moves.
_COST_OF_A_DEAL = 3
#: After each such number of deals, the moves that trail the best by this many standard errors are dropped.
_DEALS_A_ROUND, _HOPELESS = 6, 1.0
#: Added to the squared differences, so that a few deals that went alike do not pass for certainty.
_DOUBT = 0.5
#: With nothing hidden, how often the seat that is weighing, and each of the others, moves at random in a trial.
_OWN_WHIM, _OTHERS_WHIM = 0.12, 0.04


class Lead(NamedTuple):
    """The mean difference over the deals that two moves were both tried in, with its standard error."""

    mean: float
    error: float


@dataclass
class Weighed:
    """A move, and how each imagined deal ended after it. All moves are tried in the same deals, in the same order.

    Moves are chosen by their `merits`. What a reader is told of their chances comes from the `scores`.
    """

    move: Move
    scores: list[float] = field(default_factory=list)
    merits: list[float] = field(default_factory=list)

    @property
    def chance(self) -> float:
        return _mean(self.scores)

    def lead_over(self, other: "Weighed") -> Lead:
        return _lead(self.scores, other.scores)

    def merit_over(self, other: "Weighed") -> Lead:
        return _lead(self.merits, other.merits)


def weigh(
    knowledge: Knowledge, moves: Sequence[Move], rng: Random, budget: int, *, dropping: bool = True
) -> list[Weighed]:
    """Try the moves in deal after deal, for about `budget` moves in all. The first move is never dropped."""
    pack, seat, whims = variant_known(knowledge).pack, knowledge.view.turn or 0, _whims(knowledge)
    weighed = [Weighed(move) for move in moves]
    running, spent = weighed, 0
    for deal in range(1, _MOST_DEALS + 1):
        at = sampled_position(knowledge, rng)
        for each in running:
            playout = play_to_end(at.play.apply(at.copy(), each.move, None), pack, rng, whims)
            each.scores.append(score(playout.end.result, seat))
            each.merits.append(merit(playout, seat))
            spent += playout.moves + _COST_OF_A_DEAL
        if dropping and deal % _DEALS_A_ROUND == 0:
            running = _still_in(running)
        if spent >= budget or len(running) == 1:
            break
    return weighed


def _whims(knowledge: Knowledge) -> list[float]:
    """With nothing hidden every deal is the same, and the rules of thumb alone would play one game over and over."""
    if not nothing_hidden(knowledge):
        return []
    view = knowledge.view
    return [_OWN_WHIM if seat == view.turn else _OTHERS_WHIM for seat in range(len(view.hands))]


def _still_in(running: list[Weighed]) -> list[Weighed]:
    best = max(running, key=lambda each: _mean(each.merits))

    def has_hope(each: Weighed) -> bool:
        behind = best.merit_over(each)
        return behind.mean < _HOPELESS * behind.error

    return [running[0], *filter(has_hope, running[1:])]


def _lead(ours: Sequence[float], theirs: Sequence[float]) -> Lead:
    gaps = [one - other for one, other in zip(ours, theirs, strict=False)]
    mean = _mean(gaps)
    return Lead(mean, sqrt(fsum((gap - mean) * (gap - mean) for gap in gaps) + _DOUBT) / len(gaps))


def _mean(values: Sequence[float]) -> float:
    """`sum` rounds differently from Python 3.12 on, and a seed must give the same game anywhere."""
    return fsum(values) / len(values)
