"""Where the cards lie and whose turn it is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, TypeVar, dataclass_transform

from durak.games.core import events, rules
from durak.games.core.view import Result, Side, View
from durak.games.core.zones import HANDS
from durak.model.cards import Cards, Suit
from durak.model.events import Event, Log
from durak.model.hands import COUNT, WEIGHTS, Hand, cards_in, hand_of
from durak.model.rules import Rule
from durak.model.zones import Zone

if TYPE_CHECKING:
    from durak.games.core.play import Play


T = TypeVar("T")


@dataclass_transform(kw_only_default=True)
def position(cls: type[T]) -> type[T]:
    """Make a position class: a dataclass with slots and a `copy` method.

    `copy` is written out field by field, as `dataclass` writes `__init__`: that makes play a quarter quicker.
    A class with slots is a new class, in which a bare `super()` fails: name the base instead.
    """
    cls = dataclass(kw_only=True, slots=True)(cls)
    lines = [
        "def copy(self):",
        "twin = new(cls)",
        *(f"twin.{name} = self.{name}" for name in vars(cls)["__dataclass_fields__"]),
        "twin.hands = self.hands.copy()",
        "return twin",
    ]
    scope: dict[str, Any] = {"new": object.__new__, "cls": cls}
    exec("\n    ".join(lines), scope)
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

    def view(self, seen: Callable[[Zone, Any], Any] = lambda zone, cards: cards) -> View:
        """The table with each zone's cards as `seen`; by default everything, hidden cards too."""
        zones = {zone.name: seen(zone, self.cards_in(zone)) for zone in self.play.zones}
        turn = None if self.result else self.turn
        return View(turn, zones, self.trump, self.out, self.result, **self.facts())

    def cards_in(self, zone: Zone) -> Any:
        """A zone's cards, or each seat's. They are in the field of the zone's name."""
        return tuple(map(cards_in, self.hands)) if zone.name == HANDS.name else getattr(self, zone.name)

    def put(self, zone: Zone, owner: int | None, cards: Cards) -> None:
        """Replace the cards of a zone; where each seat has one, of that of `owner`."""
        if owner is None:
            setattr(self, zone.name, cards)
        elif zone.name == HANDS.name:
            self.hands[owner] = hand_of(cards)
        else:
            rows = getattr(self, zone.name)
            setattr(self, zone.name, (*rows[:owner], cards, *rows[owner + 1 :]))

    def facts(self) -> dict[str, Any]:
        """The further members of a view that this kind of position has. Everyone may know them."""
        return {}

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

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.play.sides(len(self.hands)) if seat in side)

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
            log(Event(events.OUT, rule, seat))

    def finish(self, log: Log, rule: Rule = rules.OVER) -> None:
        """End a game that has at most one player left."""
        if self.playing():
            loser = self.after(self.turn)
            self.result = Result.between(self.out, rule.id, self.side_of(self.out[0]), self.side_of(loser))
            if log:
                log(Event(events.LOST, rule, loser, other=self.out[0]))
        else:
            self.result = Result.between(self.out, rule.id)
            if log:
                log(Event(events.DRAWN, rule))
