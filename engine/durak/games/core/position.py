"""Where the cards lie and whose turn it is."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, TypeVar, dataclass_transform

from durak.games.core import acts, rules
from durak.games.core.records import amended
from durak.games.core.view import EMPTY_VIEW, Result, View
from durak.model.cards import Cards, Suit
from durak.model.events import Event, Log
from durak.model.hands import COUNT, WEIGHTS, Hand, cards_in, hand_of
from durak.model.rules import Rule

if TYPE_CHECKING:
    from durak.games.core.play import Play


T = TypeVar("T")


@dataclass_transform(kw_only_default=True)
def position(cls: type[T]) -> type[T]:
    """Make a position class: a dataclass with slots and a `copy` method.

    Every move copies a position, and a method that names each field is four times as quick as any loop over
    them; so it is written out here, the way `dataclass` writes `__init__`. A class with slots is a new class, in
    which a bare `super()` fails: name the base instead.
    """
    cls = dataclass(kw_only=True, slots=True)(cls)
    assignments = "; ".join(f"twin.{name} = self.{name}" for name in vars(cls)["__dataclass_fields__"])
    scope: dict[str, Any] = {"new": object.__new__, "cls": cls}
    exec(
        f"def copy(self): twin = new(cls); {assignments}; twin.hands = self.hands.copy(); return twin", scope
    )
    cls.copy = scope["copy"]  # type: ignore[attr-defined]
    return cls


@position
class Position:
    """The fields that every game has; a family's subclass adds its own.

    A position is changed only between `copy` and the end of the move that it was copied for. After that a
    `State` holds it and nothing touches it again. Every field but `hands` must itself be immutable.
    """

    play: "Play[Any]"
    hands: list[Hand]
    turn: int
    trump: Suit | None = None
    table: Cards = ()
    stock: Cards = ()
    discard: Cards = ()
    out: tuple[int, ...] = ()
    result: Result | None = None

    if TYPE_CHECKING:

        def copy(self) -> Self: ...

    def view(self) -> View:
        """Everything, hidden cards too."""
        return amended(
            EMPTY_VIEW,
            turn=None if self.result else self.turn,
            hands=tuple(map(cards_in, self.hands)),
            table=self.table,
            stock=self.stock,
            discard=self.discard,
            trump=self.trump,
            out=self.out,
            result=self.result,
        )

    def playing(self) -> int:
        """How many are still in the game."""
        return len(self.hands) - len(self.out)

    def after(self, seat: int, step: int = 1) -> int:
        """The next seat that is still in the game."""
        players = len(self.hands)
        seat = (seat + step) % players
        while seat in self.out:
            seat = (seat + step) % players
        return seat

    def at_or_after(self, seat: int, step: int = 1) -> int:
        return self.after(seat, step) if seat in self.out else seat

    def cards(self, seat: int) -> Cards:
        """A seat's hand, sorted."""
        return cards_in(self.hands[seat])

    def count(self, seat: int) -> int:
        """How many cards a seat has in hand."""
        return self.hands[seat] & COUNT

    def spend(self, seat: int, cards: Cards) -> None:
        self.hands[seat] -= hand_of(cards)

    def receive(self, seat: int, cards: Cards) -> None:
        hand = self.hands[seat]
        for card in cards:
            hand += WEIGHTS[card]
        self.hands[seat] = hand

    def go_out(self, seat: int, rule: Rule, log: Log) -> None:
        self.out += (seat,)
        if log:
            log(Event(acts.OUT, rule, seat))

    def finish(self, log: Log, rule: Rule = rules.OVER) -> None:
        """End a game that has at most one player left."""
        if self.playing():
            loser = self.after(self.turn)
            self.result = Result(self.out, self.out[0], loser, rule.id)
            if log:
                log(Event(acts.LOST, rule, loser, other=self.out[0]))
        else:
            self.result = Result(self.out, None, None, rule.id)
            if log:
                log(Event(acts.DRAWN, rule))
