"""Trying moves against each other in imagined deals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import NamedTuple

from durak.computer.knowledge import Knowledge, sampled_position, variant_known
from durak.computer.playouts import play_to_end, score
from durak.model.moves import Move

_MOST_DEALS = 200
#: Dealing costs about as much as this many moves.
_COST_OF_A_DEAL = 3
#: After each such number of deals, the moves that trail the best by this many standard errors are dropped.
_DEALS_A_ROUND, _HOPELESS = 6, 1.0
#: Added to the squared differences, so that a few deals that went alike do not pass for certainty.
_DOUBT = 0.5


class Lead(NamedTuple):
    mean: float
    error: float


@dataclass
class Weighed:
    """A move, and its score in each imagined deal. All moves are tried in the same deals, in the same order."""

    move: Move
    scores: list[float] = field(default_factory=list)

    @property
    def chance(self) -> float:
        return sum(self.scores) / len(self.scores)

    def lead_over(self, other: "Weighed") -> Lead:
        """The mean difference over the deals that both were tried in, with its standard error."""
        gaps = [ours - theirs for ours, theirs in zip(self.scores, other.scores, strict=False)]
        mean = sum(gaps) / len(gaps)
        return Lead(mean, sqrt(sum((gap - mean) ** 2 for gap in gaps) + _DOUBT) / len(gaps))


def weigh(
    knowledge: Knowledge, moves: Sequence[Move], rng: Random, budget: int, *, dropping: bool = True
) -> list[Weighed]:
    """Try the moves in deal after deal, for about `budget` moves in all. The first move is never dropped."""
    pack, seat = variant_known(knowledge).pack, knowledge.view.turn or 0
    weighed = [Weighed(move) for move in moves]
    running, spent = weighed, 0
    for deal in range(1, _MOST_DEALS + 1):
        at = sampled_position(knowledge, rng)
        for each in running:
            result, made = play_to_end(at.play.apply(at.copy(), each.move, None), pack, rng)
            each.scores.append(score(result, seat))
            spent += made + _COST_OF_A_DEAL
        if dropping and deal % _DEALS_A_ROUND == 0:
            running = _still_in(running)
        if spent >= budget or len(running) == 1:
            break
    return weighed


def _still_in(running: list[Weighed]) -> list[Weighed]:
    best = max(running, key=lambda each: each.chance)

    def has_hope(each: Weighed) -> bool:
        behind = best.lead_over(each)
        return behind.mean < _HOPELESS * behind.error

    return [running[0], *filter(has_hope, running[1:])]
