"""The public interface to whole games: a record that can be loaded and saved, the players, and the solver."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Self

from durak.computer.knowledge import Knowledge
from durak.computer.solver import BUDGET, Solver
from durak.games import ZONES, find_game
from durak.model.errors import SetupError
from durak.model.moves import Move
from durak.model.text import Message
from durak.replays import ReplayError, load, parse, verify
from durak.replays.model import FORMAT
from durak.replays.writer import write_file
from durak.session.session import Session, seat_names
from durak.state import State


class Record:
    """A game with its history. Unlike a `State`, it changes as it is played."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @classmethod
    def deal(cls, game: str, players: int = 2, seed: int | None = None, **options: str | int | bool) -> Self:
        """The same deal as `durak.deal` gives."""
        return cls(Session.deal(find_game(game).variant(players, options), Random(seed)))

    @classmethod
    def from_position(cls, game: str, position: Mapping[str, Any], **options: str | int | bool) -> Self:
        """`position` has the keys of a replay's, with a list where that has a map of seats. Raises `SetupError`."""
        if any(_by_seat(key) and not isinstance(each, list | tuple) for key, each in position.items()):
            raise SetupError(Message("position-needs-lists"))
        seats = seat_names(max((len(each) for key, each in position.items() if _by_seat(key)), default=0))
        written = {key: _as_written(key, value, seats) for key, value in position.items()}
        top = {"format": FORMAT, "game": game, "options": options, "seats": seats}
        try:
            replay = parse(
                json.dumps(top | {"position": written, "steps": []}, default=str, ensure_ascii=False)
            )
        except ReplayError as error:
            raise SetupError(error.text) from None
        return cls(Session(replay.variant, replay.layout))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """A replay file, checked, and played to the end of its main line."""
        return cls(Session.from_main_line(verify(load(Path(path)))))

    @property
    def state(self) -> State:
        return self._session.state

    @property
    def moves(self) -> list[tuple[int, Move]]:
        """Each move so far, after the seat that made it."""
        return [(each.seat or 0, each.move) for each in self._session.moments if each.move]

    def play(self, move: Move | str, seat: int | None = None) -> None:
        """As `State.play`."""
        self.state.play(move, seat)
        self._session.play(move, seat)

    def knowledge(self, seat: int) -> Knowledge:
        return self._session.knowledge(seat)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the start and the moves as a replay file."""
        write_file(Path(path), self._session.replay_text())


class Solution(NamedTuple):
    """Who wins with best play, or `None` if neither can force it; and the same after each move."""

    winner: int | None
    outcomes: Mapping[Move, int | None]


def solve(state: State, budget: int = BUDGET) -> Solution:
    """Solve a position with two players left and every card open, trying at most `budget` moves."""
    solver = Solver(budget)
    return Solution(solver.winner(state), solver.outcomes(state))


def _by_seat(key: str) -> bool:
    return key == "trumps" or (key in ZONES and ZONES[key].per_seat)


def _as_written(key: str, value: Any, seats: tuple[str, ...]) -> Any:
    if _by_seat(key):
        return {name: _plain(each) for name, each in zip(seats, value, strict=False) if each}
    return seats[value] if key == "lead" and value in range(len(seats)) else _plain(value)


def _plain(value: Any) -> Any:
    """Cards by their names: JSON would write one as a number."""
    return (
        [str(each) for each in value] if isinstance(value, Iterable) and not isinstance(value, str) else value
    )
