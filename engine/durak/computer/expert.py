"""The player that counts cards: it deals what it has not seen, plays the deals out, and solves two-player endings.

Its effort is a count of moves tried, never a time, so a seed gives the same game on any machine.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from durak.computer.knowledge import Knowledge, nothing_hidden, variant_known
from durak.computer.playouts import DRAWN
from durak.computer.solver import Solver
from durak.computer.weighing import Weighed, weigh
from durak.model.errors import DurakError
from durak.model.moves import Move

#: Of more legal moves than this, only so many are looked at.
_MOST_LISTED = 200
#: With more cards than this in the hands, an ending is too long to be worth trying to solve.
_MOST_SOLVED = 24


class Effort(NamedTuple):
    #: How many moves may be played in imagined deals.
    playing: int = 12_000
    #: How many moves may be tried in solving an ending.
    solving: int = 20_000
    #: The most moves that are weighed.
    breadth: int = 8
    #: By how many standard errors a move must lead to be preferred to the rule of thumb's.
    caution: float = 1.0


USUAL = Effort()


class Choice(NamedTuple):
    move: Move
    #: If the ending is solved, what best play gives the mover: 1, a half or 0.
    proved: float | None = None
    #: The moves that were tried in imagined deals, the rule of thumb's first.
    weighed: Sequence[Weighed] = ()


def choose(knowledge: Knowledge, rng: Random, effort: Effort = USUAL) -> Choice:
    """The move for the seat whose knowledge it is, which must be the one to move."""
    moves, proved = candidates(knowledge, rng, effort.breadth), None
    if len(moves) > 1 and nothing_hidden(knowledge) and (solved := _solve(knowledge, rng, effort.solving)):
        proved, best = solved
        moves = sorted(best, key=lambda move: move != moves[0]) or moves
    if len(moves) == 1:
        return Choice(moves[0], proved)
    usual, *others = weighed = weigh(knowledge, moves, rng, effort.playing)

    def margin(other: Weighed) -> float:
        lead = other.merit_over(usual)
        return lead.mean - effort.caution * lead.error

    rival = max(others, key=margin)
    return Choice(rival.move if margin(rival) > 0 else usual.move, proved, weighed)


def candidates(knowledge: Knowledge, rng: Random, breadth: int) -> list[Move]:
    """The move of the game's rule of thumb, then the cheapest move of each kind, then the next cheapest, and so on."""
    variant, view, legal = variant_known(knowledge), knowledge.view, knowledge.legal_moves()
    if len(legal) == 1:
        return [legal[0]]
    worth = variant.play.worth(variant.pack, view)
    usual = variant.play.sensible_move(view, legal, worth, rng)
    if len(legal) > _MOST_LISTED:
        legal = [legal[index] for index in rng.sample(range(len(legal)), _MOST_LISTED)]

    def price(move: Move) -> float:
        return sum(worth[card] for card in move.cards) / (len(move.cards) or 1)

    others = sorted((move for move in legal if move != usual), key=price)
    return [usual, *_kind_by_kind(others)[: breadth - 1]]


def _kind_by_kind(moves: list[Move]) -> list[Move]:
    """The first of each kind, then the second. Moves are of a kind if alike in word, number of cards and suit."""
    met, place = Counter[Hashable](), {}
    for move in moves:
        kind = move.word, len(move.cards), move.cards[-1].suit if move.cards else None
        place[move] = met[kind]
        met[kind] += 1
    return sorted(moves, key=place.__getitem__)


def _solve(knowledge: Knowledge, rng: Random, budget: int) -> tuple[float, list[Move]] | None:
    """What best play gives, and moves that keep it. In a lost ending there are none: any may set a trap."""
    state, solver = knowledge.sample(rng), Solver(budget)
    if sum(map(len, knowledge.view.hands)) > _MOST_SOLVED:
        return None
    try:
        winner = solver.winner(state)
        if winner == state.turn:
            best = [solver.winning_move(state)]
        else:
            best = [move for move, after in solver.outcomes(state).items() if after is None]
    except DurakError:  # More than two are left, or the ending is too long.
        return None
    # The solver also knows throw-ins of several ranks at once, which a computer never makes.
    listed = [move for move in best if move in knowledge.legal_moves()]
    if best and not listed:
        return None
    return DRAWN if winner is None else float(winner == state.turn), listed
