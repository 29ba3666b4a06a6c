"""Playing examples and trials on whichever engine was loaded last."""

import signal
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, cast

from durak.games import GAMES
from durak.games.core.layout import Laid, Layout
from durak.games.core.variant import Variant
from durak.games.core.view import on_table
from durak.games.core.zones import TABLE
from durak.model.cards import Cards
from durak.replays.verifier import verify
from durak.state import State, open_view, position_of
from mutation.cases import Difference, Example, Playout, Table, Trial

#: Seconds of processor time. The slowest example, a puzzle, needs a tenth of this.
HANG = 5


@contextmanager
def time_limit() -> Iterator[None]:
    def stop(*_: object) -> None:
        raise TimeoutError(f"no answer in {HANG} s")

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, HANG)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def variant_at(table: Table) -> Variant:
    return GAMES[table.game].variant(table.players, table.options)


def layout_of(start: Mapping[str, Any]) -> Layout:
    return Layout(**{**start, "table": tuple(Laid(*laid) for laid in start["table"])})


def begin(table: Table, start: Mapping[str, Any]) -> State:
    variant = variant_at(table)
    return State(variant, variant.start(layout_of(start)))


def check(example: Example) -> None:
    """Raises whatever the verifier does."""
    layout = Layout(**vars(example.replay.layout))
    verify(replace(example.replay, variant=variant_at(example.table), layout=layout))


def holds(example: Example) -> bool:
    try:
        with time_limit():
            check(example)
    except Exception:  # A mutant may raise anything.
        return False
    return True


def observe(state: State) -> dict[str, Hashable]:
    """All that counts as play. The order of cards within a place shows only in what follows from it."""
    view, result = open_view(state), state.result
    seen: dict[str, Hashable] = {
        "turn": state.turn,
        "legal": frozenset(state.legal_moves()),
        "trump": view.trump,
        "trumps": view.trumps or (),
        "out": view.out,
        "result": result and (result.winner, result.loser, result.winners, result.losers, result.epaulettes),
    }
    for zone in position_of(state).play.zones:
        cards = on_table(view) if zone.name == TABLE.name else view.zones[zone.name]
        rows = cast(Sequence[Cards], cards if zone.per_seat else (cards,))
        seen[zone.name] = tuple([tuple(sorted(row)) for row in rows])
    return seen


def digest(seen: Mapping[str, Hashable]) -> int:
    """Equal in this process and its forks, but not from one run to the next."""
    return hash(frozenset(seen.items()))


def in_words(seen: Mapping[str, Hashable]) -> dict[str, str]:
    return {key: _spelt(value) for key, value in seen.items()}


def _spelt(value: object) -> str:
    if isinstance(value, frozenset):
        return "; ".join(sorted(map(str, value)))
    return f"[{' '.join(map(_spelt, value))}]" if isinstance(value, tuple) else str(value)


def at_the_end(table: Table, playout: Playout) -> dict[str, str]:
    """What is seen at a playout's last stop."""
    state = begin(table, playout.start)
    for stop in playout.stops[:-1]:
        assert stop.move is not None
        state = state.play(stop.move)
    return in_words(observe(state))


def differences(trial: Trial) -> Iterator[Difference]:
    """The first difference in each playout that has one."""
    return filter(None, (_difference(trial.table, playout) for playout in trial.playouts))


def _difference(table: Table, playout: Playout) -> Difference | None:
    agreed, shown, crashed = 0, {}, False
    try:
        with time_limit():
            state = begin(table, playout.start)
            for stop in playout.stops:
                seen = observe(state)
                if digest(seen) != stop.seen:
                    shown = in_words(seen)
                    break
                agreed += 1
                if stop.move is None:
                    return None
                state = state.play(stop.move)
    except Exception as error:  # A mutant may raise anything.
        shown, crashed = {"crash": repr(error)}, True
    return Difference(table, playout._replace(stops=playout.stops[: agreed + 1]), shown, crashed)
