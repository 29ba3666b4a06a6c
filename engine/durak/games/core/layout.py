"""How the cards lie before the first move: the outcome of a deal, or a replay's `position`."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from typing import Any, cast

from durak.model.cards import Cards, Suit
from durak.model.errors import SetupError
from durak.model.hands import Hand, hand_of
from durak.model.text import Message, Text
from durak.model.zones import Zone

SEAT_ZONES = ("hands", "stocks", "up", "down", "reserve")
TABLE_ZONES = ("stock", "pile", "discard")


@dataclass(frozen=True)
class Layout:
    """The fields are the keys of a replay's start. With a `deck`, the cards are yet to be dealt."""

    seats: tuple[str, ...]
    deck: Cards | None = None
    hands: Mapping[int, Cards] = field(default_factory=dict)
    stocks: Mapping[int, Cards] = field(default_factory=dict)
    up: Mapping[int, Cards] = field(default_factory=dict)
    down: Mapping[int, Cards] = field(default_factory=dict)
    reserve: Mapping[int, Cards] = field(default_factory=dict)
    stock: Cards = ()
    pile: Cards = ()
    discard: Cards = ()
    trump: Suit | None = None
    trumps: Mapping[int, Suit] = field(default_factory=dict)
    lead: int | None = None
    opening: bool = False

    def cards(self, zone: Zone, seat: int | None = None) -> Cards:
        """What lies in a zone; where each seat has one, in that of `seat`."""
        held = getattr(self, zone.written_as or zone.name)
        return cast(Cards, held.get(seat, ()) if zone.per_seat else held)

    def each(self, zone: Zone | Mapping[int, Cards]) -> tuple[Cards, ...]:
        """A zone's cards for every seat in order."""
        held = getattr(self, zone.name) if isinstance(zone, Zone) else zone
        return tuple(held.get(seat, ()) for seat in range(len(self.seats)))

    def with_cards(self, zones: Mapping[Zone, Cards | Mapping[int, Cards]], **changes: Any) -> "Layout":
        """The layout with these zones filled, and any other fields changed."""
        filled: dict[str, Any] = {zone.written_as or zone.name: cards for zone, cards in zones.items()}
        return replace(self, **filled, **changes)

    def packed_hands(self) -> list[Hand]:
        return [hand_of(self.hands.get(seat, ())) for seat in range(len(self.seats))]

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
                name = self.seats[seat]
                raise SetupError(
                    Message("seat-cannot-play", name=name),
                    "hands",
                    seat,
                )
        if len(self.seats) - len(out) < 2:
            raise SetupError(
                Message("too-few-seats"),
                "hands",
            )
        return out

    def check_cards(self, pack: Cards, remedy: Callable[[Cards], Text | None]) -> None:
        """Each card must be in the pack as often as it is named, and a deck must be the whole pack.

        `remedy` tells how to get a pack that has the cards given to it, if there is a way.
        """
        if self.deck is not None and sorted(self.deck) == sorted(pack):
            return
        copies, named = Counter(pack), Counter[int]()
        for where, cards in self._zones():
            for card in cards:
                named[card] += 1
                if named[card] > copies[card]:
                    fault = _surplus(str(card), copies[card], pack, remedy((card,) * named[card]))
                    raise SetupError(fault, *where)
        if self.deck is not None and len(self.deck) < len(pack):
            missing = " ".join(map(str, (copies - Counter(self.deck)).elements()))
            raise SetupError(
                Message("deck-incomplete", pack=len(pack), missing=missing),
                "deck",
            )

    def _zones(self) -> Iterator[tuple[tuple[str | int, ...], Cards]]:
        yield ("deck",), self.deck or ()
        for zone in SEAT_ZONES:
            for seat, cards in getattr(self, zone).items():
                yield (zone, seat), cards
        for zone in TABLE_ZONES:
            yield (zone,), getattr(self, zone)


def _surplus(card: str, copies: int, pack: Cards, remedy: Text | None) -> Text:
    if not copies:
        lowest, highest = min(pack), max(pack)
        fault = Message(
            "card-not-in-pack", card=card, size=len(pack), lowest=lowest.name, highest=highest.name
        )
        return fault + (remedy or Message("name-a-card-of-the-pack"))
    fault = Message("card-named-too-often", card=card, times=copies + 1, copies=copies)
    return fault + remedy if remedy else fault
