"""What is played on each mutant. None of it holds any of the games' code, so it outlives `load_engine`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from durak.model.moves import Move
from durak.replays.model import Replay


class Table(NamedTuple):
    """A game, with only those options that are to be named: the others are left to the engine's defaults."""

    game: str
    players: int
    options: Mapping[str, object]


class Example(NamedTuple):
    """A replay as a page shows it. Its own `variant` is of the unchanged engine, and is not played."""

    table: Table
    replay: Replay


class Stop(NamedTuple):
    """One position of a random game."""

    #: A hash of what the unchanged engine showed there.
    seen: int
    #: The move that was played next.
    move: Move | None


class Playout(NamedTuple):
    #: The fields of the `Layout` that it starts from.
    start: Mapping[str, Any]
    stops: tuple[Stop, ...]


class Trial(NamedTuple):
    """Some random games at one table, as the unchanged engine played them."""

    table: Table
    playouts: tuple[Playout, ...]


class Difference(NamedTuple):
    """Where a mutant first departs from a playout."""

    table: Table
    #: It ends at the position that differs.
    playout: Playout
    #: What the mutant showed there, in words.
    shown: Mapping[str, str]
    crashed: bool = False

    def size(self) -> int:
        """How much there is to read: the cards and the moves."""
        start = self.playout.start
        return (
            len(start["deck"] or ()) + sum(map(len, start["places"].values())) + 2 * len(self.playout.stops)
        )
