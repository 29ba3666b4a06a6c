"""The interface between a way of playing and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import Any, Generic, Literal, TypeVar

from durak.games.core.layout import Layout
from durak.games.core.position import Position
from durak.games.core.standing import Standing
from durak.games.core.traits import Traits
from durak.games.core.view import Side, View, playable
from durak.games.core.worth import Worth
from durak.games.core.zones import DISCARD
from durak.model.cards import Cards
from durak.model.errors import SetupError
from durak.model.events import Event, Log
from durak.model.moves import Move, form
from durak.model.text import Message, Text
from durak.model.verbs import Verb
from durak.model.zones import Zone

P = TypeVar("P", bound=Position)
Shape = Literal["pile", "bout", "ring", "rows"]


class Play(ABC, Generic[P]):
    """A way of playing, with its options settled.

    `moves` alone decides what is legal. `refusal` is asked only about a move that `moves` left out, and
    merely says which rule is the reason, so the two cannot disagree about legality.
    """

    #: How the cards lie on a real table.
    shape: Shape
    #: Where cards lie. Each zone is a field of the position, and one that is not here is in no view.
    zones: tuple[Zone, ...]
    verbs: tuple[Verb, ...]
    #: How a replay's `position` names trumps: `trump` for a common suit, `trumps` for each seat's own.
    trump_keys: tuple[str, ...] = ("trump",)
    #: Whether a seat may be without a suit of its own while others have theirs.
    trumps_optional: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        """The keys that a replay's `position` may have, besides `lead`, `discard` and `opening`."""
        first, *rest = (zone.key for zone in self.zones if zone.key and zone != DISCARD)
        return first, *self.trump_keys, *rest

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

    @abstractmethod
    def worth(self, pack: Cards, view: View) -> Worth:
        """What each card is worth to the player to move."""

    @abstractmethod
    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        """The computer's choice among two or more legal moves, by rules of thumb, from its own seat's view."""

    def quick_move(self, at: P, moves: Sequence[Move], pack: Cards, rng: Random) -> Move:
        """A sensible move in an imagined deal. A game may override it to spare making a view."""
        view = at.view()
        return self.sensible_move(view, moves, self.worth(pack, view), rng)

    def refresh(self, at: P) -> None:
        """Work out again whatever the position keeps about cards, once hidden ones have been replaced."""

    def step_in(self, at: P, seat: int, move: Move) -> P | None:
        """If `seat` may make this kind of move out of turn, a copy of the position in which it is their turn."""
        return None

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        """For a referee: `seat` is about to make the move, and nothing has been played on from the layout.

        By default it is their turn, and a kind of move that only opens a game is made in the opening.
        """
        at = self.start(replace(layout, lead=seat), None)
        if form(move) not in at.play.words(at):
            with suppress(SetupError):
                opening = self.start(replace(layout, lead=seat, opening=True), None)
                if opening.turn == seat and form(move) in opening.play.words(opening):
                    return Standing(opening, granted=Message("granted-opening"))
        return Standing(at)

    def accepts_unlisted(self, at: P, move: Move) -> bool:
        """Whether a move that `moves` leaves out is legal all the same, as several of those made at once."""
        return False

    def unlisted(self, at: P) -> Sequence[Move]:
        """Every move that `accepts_unlisted`, each with its cards sorted."""
        return ()

    def has_races(self) -> bool:
        """Whether a move may be made out of turn, so that who moves next depends on who is quicker."""
        return False

    def stages(self) -> tuple["Play[Any]", ...]:
        """This way of playing, and any that take over from it in the course of a game."""
        return (self,)

    def under_turned(self) -> int:
        """How many of the stock's cards lie face down under the turned one."""
        return 0

    def sides(self, players: int) -> tuple[Side, ...]:
        """Who wins and loses together. By default everyone plays alone."""
        return tuple([(seat,) for seat in range(players)])

    def key(self, at: P) -> Hashable:
        """Equal for positions from which play goes on alike. By default only the discard is left out.

        The solver may take a part that is not a tuple, number or string by its `repr`, which must tell all of it.
        """
        return tuple(at.hands), _lasting_fields(tuple(at.__dataclass_fields__))(at)

    def held(self, at: P) -> Cards:
        """The cards that the player to move can name."""
        return playable(at.view(), self.zones, at.turn)

    def is_made_for(self, at: P, move: Move) -> bool:
        """Whether the cards are just those that this kind of move asks for, even if a rule forbids it now.

        A player who picks them has this move in mind, and is told why it will not do.
        """
        return False

    def button(self, at: P, move: Move) -> Text | None:
        """A name for the move at this point, in place of its verb's. It must not depend on a hidden card."""
        return None

    def spelled_out(self, at: P, move: Move) -> Move:
        """The listed form of a move that has a second accepted spelling."""
        return move


@lru_cache(maxsize=512)
def _lasting_fields(names: tuple[str, ...]) -> Callable[[Position], Hashable]:
    return attrgetter(*sorted(set(names) - {"play", "hands", "discard"}))
