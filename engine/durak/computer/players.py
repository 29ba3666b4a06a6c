"""Computer players for every game.

The `POLICIES` are rules of thumb: each is given the variant, its own seat's view, the legal moves and a source of
chance, and remembers nothing. The expert, and a user's own player, are given the seat's knowledge. None of them gets
the state, so none can see a hidden card.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from durak.computer import expert
from durak.computer.cheapest import cheapest
from durak.computer.knowledge import Knowledge, variant_known
from durak.computer.memory import Memory
from durak.computer.own_player import Player, load_player
from durak.games.core.variant import Variant
from durak.games.core.view import Result, View
from durak.model.errors import DurakError
from durak.model.events import Event
from durak.model.moves import Move
from durak.model.names import clip
from durak.model.text import Message, Text, either
from durak.state import State, play_logged, refusal, spelled_out, variant_of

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


EXPERT = "expert"
#: Every built-in player.
DESCRIPTIONS: Mapping[str, Text] = {
    **{name: policy.description for name, policy in POLICIES.items()},
    EXPERT: Message("policy-expert"),
}


def player(name: str) -> Player:
    """A built-in player, or a user's own as `module:name`."""
    if ":" in name:
        return load_player(name)
    if name not in DESCRIPTIONS:
        raise DurakError(Message("no-such-policy", policy=clip(name), known=either(DESCRIPTIONS)))
    return partial(_built_in, name)


def _built_in(name: str, knowledge: Knowledge, rng: Random) -> Move:
    moves = knowledge.legal_moves()
    if not moves:
        raise DurakError(Message("no-move-for-this-seat"))
    if len(moves) == 1:
        return moves[0]
    if name == EXPERT:
        return expert.choose(knowledge, rng).move
    return POLICIES[name].choose(variant_known(knowledge), knowledge.view, moves, rng)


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
    """Deal, and play each seat by the player of that name."""
    if not POLICIES.keys() >= set(policies):
        return play_remembering(variant, [player(name) for name in policies], rng)
    state, made, mover = State(variant, variant.start_at_random(rng)), 0, None
    while (seat := state.turn) is not None and made < MOVE_CAP:
        state = state.play(computer_move(state, rng, policies[seat]))
        made, mover = made + 1, seat
    return Outcome(state.result, made, mover)


def play_remembering(variant: Variant, players: Sequence[Player], rng: Random) -> Outcome:
    """Deal, and play each seat from its own knowledge."""
    events: list[Event] = []
    state, made, mover = State(variant, variant.start(variant.shuffle(rng), events.append)), 0, None
    memories = [Memory(variant, seat, state.view(seat), events) for seat in range(variant.players)]
    while (seat := state.turn) is not None and made < MOVE_CAP:
        move = spelled_out(state, players[seat](Knowledge(state, memories[seat]), rng))
        if refusal(state, seat, move):
            raise DurakError(Message("own-player.illegal", seat=seat + 1, move=str(move)))
        events = []
        state, made, mover = play_logged(state, move, events.append), made + 1, seat
        for memory in memories:
            memory.hear(events)
    return Outcome(state.result, made, mover)
