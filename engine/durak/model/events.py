"""What happened in a move, each thing under its rule. Turning events into words is `narration`'s job."""

from collections.abc import Callable
from typing import NamedTuple

from durak.model.cards import Cards, Suit
from durak.model.rules import Rule
from durak.model.text import Text


class EventKind(NamedTuple):
    """A kind of event, with its sentence. `narration` lists the placeholders.

    Where the sentence names cards that only the event's seat may see, `masked` is what the others hear.
    """

    name: str
    text: Text
    masked: Text | None = None


class Event(NamedTuple):
    kind: EventKind
    rule: Rule
    seat: int | None = None
    cards: Cards = ()
    targets: Cards = ()
    other: int | None = None
    suit: Suit | None = None
    number: int = 0


#: Where a game reports its events. It is `None` in plain play, so that no event is even built.
Log = Callable[[Event], None] | None
