"""Which house rule would have allowed a move that was refused."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from durak.games.core import events
from durak.games.core.layout import Layout
from durak.games.core.options import HouseRule, Value
from durak.games.core.variant import Variant
from durak.model.errors import SetupError
from durak.model.moves import PASS, Move
from durak.model.text import Joined, Message, Text
from durak.state import State, open_view, play_logged, refusal, spelled_out, under_other_rules


class Turn(NamedTuple):
    """A move, with the state in which it was made or tried."""

    state: State
    seat: int
    move: Move


@dataclass(frozen=True)
class Agreement(Text):
    """One value of a house rule. As a text, it is the option's question and that answer."""

    option: HouseRule
    value: Value

    def __getitem__(self, lang: str) -> str:
        return self.option.describe(self.value, lang)


def house_rules_allowing(variant: Variant, layout: Layout, turns: Sequence[Turn]) -> list[Agreement]:
    """For each option that could allow the last of a game's `turns`, the first of its values that does."""
    state, seat, move = turns[-1]
    why = refusal(state, seat, spelled_out(state, move))
    if why is None or why.kind is events.NOT_HELD:
        return []
    # Other rules may ask other players first. They are taken to pass, unless waiting for them is all that is wrong.
    waits = not _allows(variant, layout, turns, waits=True)
    found: dict[str, Agreement] = {}
    for agreement, other in nearby_variants(variant):
        if agreement.option.name not in found and _allows(other, layout, turns, waits=waits):
            found[agreement.option.name] = agreement
    return list(found.values())


def house_rules_seen_to_allow(variant: Variant, turns: Sequence[Turn]) -> list[Agreement]:
    """The same for a player in a game, to whom the answer must tell nothing of a hidden card.

    So the other rules take over now or with this bout's lead, when no card can have been drawn differently, and
    whoever they would ask first is always taken to pass.
    """
    state, seat, move = turns[-1]
    why = refusal(state, seat, spelled_out(state, move))
    if why is None or why.kind is events.NOT_HELD:
        return []
    starts = [len(turns) - 1]
    if open_view(state).attacker is not None:
        starts += [index for index, turn in enumerate(turns) if not open_view(turn.state).table][-1:]
    found: dict[str, Agreement] = {}
    for agreement, other in nearby_variants(variant):
        for index in starts:
            start = under_other_rules(turns[index].state, other)
            if start and _holds(start, turns[index:], waits=True):
                found.setdefault(agreement.option.name, agreement)
    return list(found.values())


def would_allow(agreements: Sequence[Agreement]) -> Text | None:
    """The sentence that names them."""
    if not agreements:
        return None
    return Message("house-rule-would-allow", count=len(agreements), rules=Joined(tuple(agreements), "; "))


def nearby_variants(variant: Variant) -> Iterator[tuple[Agreement, Variant]]:
    """Those that differ in one option, and have the same cards dealt in the same way."""
    for option in variant.game.options:
        for value in (each for each in option.values if each != variant.settings[option.name]):
            with suppress(SetupError):
                other = variant.game.variant(variant.players, {**variant.settings, option.name: value})
                if other.pack == variant.pack and type(other.deal) is type(variant.deal):
                    yield Agreement(option, value), other


def _allows(variant: Variant, layout: Layout, turns: Sequence[Turn], *, waits: bool) -> bool:
    return any(_holds(state, rest, waits=waits) for state, rest in _fresh_starts(variant, layout, turns))


def _fresh_starts(
    variant: Variant, layout: Layout, turns: Sequence[Turn]
) -> Iterator[tuple[State, Sequence[Turn]]]:
    """Where the other rules might take over: now, when the table was last empty, or at the start."""
    cleared = [index for index, turn in enumerate(turns[:-1]) if not open_view(turn.state).table]
    for index in (len(turns) - 1, *cleared[-1:]):
        if state := under_other_rules(turns[index].state, variant):
            yield state, turns[index:]
    with suppress(SetupError):
        yield State(variant, variant.start(layout)), turns


def _holds(state: State, turns: Sequence[Turn], *, waits: bool) -> bool:
    for _, seat, move in turns[:-1]:
        after = _played(state, seat, move, waits=move != PASS)
        if after is None and move != PASS:
            return False
        state = after or state
    return _played(state, turns[-1].seat, turns[-1].move, waits=waits) is not None


def _played(state: State, seat: int, move: Move, *, waits: bool) -> State | None:
    """The state after the move, if it is legal. With `waits`, other players pass until it is."""
    while refusal(state, seat, spelled_out(state, move)):
        if not waits or state.turn == seat or PASS not in state.legal_moves():
            return None
        state = state.play(PASS)
    return play_logged(state, spelled_out(state, move), None, seat)
