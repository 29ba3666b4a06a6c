"""How the cards lie before the first move: the outcome of a deal, or a replay's `position`."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from typing import Any, NamedTuple

from durak.games.core.zones import HANDS
from durak.model.cards import Cards, Suit
from durak.model.errors import SetupError
from durak.model.events import Event
from durak.model.hands import Hand, hand_of
from durak.model.text import Message, Text
from durak.model.zones import Zone

#: A zone's key in a replay's `position`, and the seat if each seat has that zone.
Place = tuple[str, int | None]


def place_of(zone: Zone, seat: int | None = None) -> Place:
    return zone.written_as or zone.name, seat if zone.per_seat else None


class Laid(NamedTuple):
    """An attack card on the table, or several that one joker beat, and what beat it."""

    attack: Cards
    cover: Cards = ()


class ImpossibleTable(SetupError):
    """A start's table could not have arisen. `why` is the refusal that one of its cards would have met."""

    def __init__(self, why: Event) -> None:
        super().__init__(Message("table-impossible"), "table")
        self.why = why


@dataclass(frozen=True)
class Layout:
    """A replay's start. With a `deck`, the cards are yet to be dealt."""

    seats: tuple[str, ...]
    deck: Cards | None = None
    #: A place that is left out is empty.
    places: Mapping[Place, Cards] = field(default_factory=dict)
    trump: Suit | None = None
    trumps: Mapping[int, Suit] = field(default_factory=dict)
    lead: int | None = None
    opening: bool = False
    #: In the middle of a bout: its cards in the order laid, and whether the defender has said that they take.
    table: tuple[Laid, ...] = ()
    taking: bool = False

    def cards(self, zone: Zone, seat: int | None = None) -> Cards:
        """What lies in a zone; where each seat has one, in that of `seat`."""
        return self.places.get(place_of(zone, seat), ())

    def each(self, zone: Zone) -> tuple[Cards, ...]:
        """A zone's cards for every seat in order."""
        return tuple([self.cards(zone, seat) for seat in range(len(self.seats))])

    def with_cards(self, zones: Mapping[Zone, Cards | Mapping[int, Cards]], **changes: Any) -> "Layout":
        """The layout with these cards in their zones, by seat where each has one, and any other fields changed."""
        places = dict(self.places)
        for zone, cards in zones.items():
            if isinstance(cards, tuple):
                places[place_of(zone)] = cards
            else:
                places |= {place_of(zone, seat): own for seat, own in cards.items()}
        return replace(self, places=places, **changes)

    def packed_hands(self) -> list[Hand]:
        return [hand_of(cards) for cards in self.each(HANDS)]

    def named_trump(self) -> Suit:
        if self.trump is None:
            raise SetupError(Message("trump-missing"))
        return self.trump

    def already_out(
        self, can_play: Callable[[int], object], can_draw: Callable[[int], object]
    ) -> tuple[int, ...]:
        """The seats that have no part in the game, having checked that the others can start one."""
        out = tuple(filterfalse(can_play, range(len(self.seats))))
        for seat in out:
            if can_draw(seat):
                raise SetupError(Message("seat-cannot-play", name=self.seats[seat]), HANDS.name, seat)
        if len(self.seats) - len(out) < 2:
            raise SetupError(Message("too-few-seats"), HANDS.name)
        return out

    def check_cards(self, pack: Cards, remedy: Callable[[Cards], Text | None]) -> None:
        """Each card must be in the pack as often as it is named, and a deck must be the whole pack.

        `remedy` tells how to get a pack that has the cards given to it, if there is a way.
        """
        if self.deck is not None and sorted(self.deck) == sorted(pack):
            return
        copies, named = Counter(pack), Counter[int]()
        on_table = tuple(card for laid in self.table for card in laid.attack + laid.cover)
        others = {("deck", None): self.deck or (), ("table", None): on_table}
        for (key, seat), cards in (*others.items(), *self.places.items()):
            for card in cards:
                named[card] += 1
                if named[card] > copies[card]:
                    fault = _surplus(str(card), copies[card], pack, remedy((card,) * named[card]))
                    raise SetupError(fault, key) if seat is None else SetupError(fault, key, seat)
        if self.deck is not None and len(self.deck) < len(pack):
            missing = " ".join(map(str, (copies - Counter(self.deck)).elements()))
            raise SetupError(Message("deck-incomplete", pack=len(pack), missing=missing), "deck")


def _surplus(card: str, copies: int, pack: Cards, remedy: Text | None) -> Text:
    if not copies:
        lowest, highest = min(pack), max(pack)
        fault = Message(
            "card-not-in-pack", card=card, size=len(pack), lowest=lowest.name, highest=highest.name
        )
        return fault + (remedy or Message("name-a-card-of-the-pack"))
    fault = Message("card-named-too-often", card=card, times=copies + 1, copies=copies)
    return fault + remedy if remedy else fault
