"""Computer players for every game.

A policy is given the variant, its own seat's view, the legal moves and a source of chance. It never gets the
state, so it cannot see a hidden card; and it remembers nothing from move to move.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from durak.computer.cheapest import cheapest
from durak.games.core.variant import Variant
from durak.games.core.view import Result, View
from durak.model.errors import DurakError
from durak.model.moves import Move
from durak.model.text import Message, Text, either
from durak.state import State, variant_of

__all__ = ["MOVE_CAP", "POLICIES", "Outcome", "Policy", "computer_move", "play_out"]

#: Some games can go on for ever. One that computers have not ended in this many moves counts as unfinished.
MOVE_CAP = 5000


class Outcome(NamedTuple):
    """One deal. It has no `result` if it was stopped at the cap."""

    result: Result | None
    moves: int
    last_mover: int | None


class Policy(NamedTuple):
    description: Text
    choose: Callable[[Variant, View, Sequence[Move], Random], Move]


def _sensible(variant: Variant, view: View, moves: Sequence[Move], rng: Random) -> Move:
    return variant.play.sensible_move(view, moves, variant.play.worth(variant.pack, view), rng)


POLICIES: Mapping[str, Policy] = {
    "sensible": Policy(Message("policy-sensible"), _sensible),
    "cheapest": Policy(
        Message("policy-cheapest"), lambda variant, view, moves, rng: cheapest(variant, view, moves)
    ),
    "random": Policy(Message("policy-random"), lambda variant, view, moves, rng: rng.choice(moves)),
}


def computer_move(state: State, rng: Random, policy: str = "sensible") -> Move:
    """The move that `policy` makes for the seat whose turn it is."""
    if policy not in POLICIES:
        raise DurakError(Message("no-such-policy", policy=policy, known=either(POLICIES)))
    seat = state.turn
    if seat is None:
        raise DurakError(Message("no-move-to-make"))
    moves = state.legal_moves()
    if len(moves) == 1:
        return moves[0]
    return POLICIES[policy].choose(variant_of(state), state.view(seat), moves, rng)


def play_out(variant: Variant, policies: Sequence[str], rng: Random) -> Outcome:
    """Deal, and play each seat by its policy."""
    state, made, mover = State(variant, variant.start_at_random(rng)), 0, None
    while (seat := state.turn) is not None and made < MOVE_CAP:
        state = state.play(computer_move(state, rng, policies[seat]))
        made, mover = made + 1, seat
    return Outcome(state.result, made, mover)
