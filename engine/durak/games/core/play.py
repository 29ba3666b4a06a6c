"""The interface between a way of playing and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cache
from operator import attrgetter
from typing import Generic, Literal, TypeVar

from durak.games.core.layout import Layout
from durak.games.core.position import Position
from durak.games.core.traits import Traits
from durak.model.cards import Cards
from durak.model.events import Event, Log
from durak.model.moves import Move

P = TypeVar("P", bound=Position)
Shape = Literal["pile", "bout", "ring", "rows"]


class Play(ABC, Generic[P]):
    """A way of playing, with its options settled.

    `moves` alone decides what is legal. `refusal` is asked only about a move that `moves` left out, and
    merely says which rule is the reason, so the two cannot disagree about legality.
    """

    #: How the cards lie on a real table.
    shape: Shape
    #: The keys that a replay's `position` may have, besides `lead`, `discard` and `opening`.
    keys: tuple[str, ...]

    @abstractmethod
    def start(self, layout: Layout, log: Log) -> Position:
        """The first position, or a `SetupError`."""

    @abstractmethod
    def moves(self, at: P) -> Sequence[Move]:
        """Every legal move once, each with its cards sorted."""

    @abstractmethod
    def apply(self, at: P, move: Move, log: Log) -> Position:
        """Play a legal move on `at`, which is a fresh copy. The first event logged tells the move itself."""

    @abstractmethod
    def words(self, at: P) -> Collection[str]:
        """The kinds of move (see `moves.form`) that make sense at this point of play."""

    @abstractmethod
    def refusal(self, at: P, move: Move) -> Event:
        """Why a move of the right kind, with cards that the player holds, is not legal."""

    @abstractmethod
    def traits(self) -> Traits:
        """A few words on `answer` and `take`, and on any other point where the play is not `traits.USUAL`."""

    def key(self, at: P) -> Hashable:
        """Equal for positions from which play goes on alike. By default only the discard is left out."""
        return tuple(at.hands), _lasting_fields(tuple(at.__dataclass_fields__))(at)

    def held(self, at: P) -> Cards:
        """The cards that the player to move can name."""
        return at.cards(at.turn)

    def spelled_out(self, at: P, move: Move) -> Move:
        """The listed form of a move that has a second accepted spelling."""
        return move


@cache
def _lasting_fields(names: tuple[str, ...]) -> Callable[[Position], Hashable]:
    return attrgetter(*sorted(set(names) - {"hands", "discard"}))
