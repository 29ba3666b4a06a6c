"""Where a seat went wrong: the moves that cost it most, judged by what it could know when it made them."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from durak.computer.expert import USUAL, candidates
from durak.computer.knowledge import Knowledge, nothing_hidden
from durak.computer.players import computer_move
from durak.computer.playouts import DRAWN
from durak.computer.solver import Solver
from durak.computer.weighing import weigh
from durak.model.errors import DurakError
from durak.model.moves import Move, in_order
from durak.state import State

MOST_MISTAKES = 3
#: The budgets, in moves, for a first look at each decision, for a second at a doubtful one, and for a proof.
_LOOK, _SECOND_LOOK, _PROOF = 5_000, 16_000, 40_000
#: An estimated cost is reported only if it is this large, and this many standard errors above nothing.
_LEAST_COST, _SURE = 0.08, 2.0
_LINE_LENGTH = 8


class Decision(NamedTuple):
    """`number` counts the moves of the game from 1. The `state` is only for showing how a better move goes on."""

    number: int
    knowledge: Knowledge
    move: Move
    state: State


class Mistake(NamedTuple):
    decision: Decision
    #: The better move, and how play might go on with the cards as they really lay.
    line: tuple[Move, ...]
    #: The seat's score after the move made, and after the better one: 1 is not losing, a half is a draw.
    chance: float
    better_chance: float
    #: Whether those are the results of best play. If not, they are means over this many imagined `deals`.
    proved: bool
    deals: int = 0

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


def judged(decisions: Sequence[Decision], seed: int = 0) -> Iterator[Mistake | None]:
    """One answer for each decision, so that a caller can show its progress."""
    for decision in decisions:
        rng = Random(f"{seed}/{decision.number}")
        try:
            solved = nothing_hidden(decision.knowledge)
            mistake = _proved(decision) if solved else _estimated(decision, rng)
        except DurakError:  # More than two are left, or the ending is too long.
            mistake = _estimated(decision, rng)
        yield mistake


def worst(answers: Sequence[Mistake | None]) -> list[Mistake]:
    """The costliest, in the order of play."""
    costliest = sorted(filter(None, answers), key=lambda each: (-each.cost, not each.proved))[:MOST_MISTAKES]
    return sorted(costliest, key=lambda each: each.decision.number)


def _proved(decision: Decision) -> Mistake | None:
    state, solver = decision.state, Solver(_PROOF)
    values = {
        move: DRAWN if winner is None else float(winner == state.turn)
        for move, winner in solver.outcomes(state).items()
    }
    made, better = values[in_order(decision.move)], max(values, key=values.__getitem__)
    if made == values[better]:
        return None
    return Mistake(decision, tuple(solver.best_line(state, better)), made, values[better], proved=True)


def _estimated(decision: Decision, rng: Random) -> Mistake | None:
    """The best of several looks better than it is, so it is tried again in fresh deals."""
    knowledge, move = decision.knowledge, in_order(decision.move)
    rivals = [each for each in candidates(knowledge, rng, USUAL.breadth) if each != move]
    if not rivals:
        return None
    made, *others = weigh(knowledge, [move, *rivals], rng, _LOOK)
    rival = max(others, key=lambda each: each.lead_over(made).mean - each.lead_over(made).error)
    if rival.lead_over(made).mean < _LEAST_COST:
        return None
    made, rival = weigh(knowledge, [move, rival.move], rng, _SECOND_LOOK, dropping=False)
    lead = rival.lead_over(made)
    if lead.mean < max(_LEAST_COST, _SURE * lead.error):
        return None
    line = _going_on(decision.state, rival.move, rng)
    return Mistake(decision, line, made.chance, rival.chance, proved=False, deals=len(made.scores))


def _going_on(state: State, first: Move, rng: Random) -> tuple[Move, ...]:
    line, state = [first], state.play(first)
    while not state.over and len(line) < _LINE_LENGTH:
        line.append(computer_move(state, rng))
        state = state.play(line[-1])
    return tuple(line)
