"""A changeable copy of a start, in which a search can move cards about."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from durak.games.core.layout import SEAT_ZONES, TABLE_ZONES, Layout
from durak.games.core.variant import Variant
from durak.model.cards import Card, Cards, Suit

#: A key of the start, and the seat if each seat has its own cards there.
Place = tuple[str, int | None]
#: A place, and an index into its cards.
Slot = tuple[Place, int]

UNUSED: Place = ("unused", None)
DECK: Place = ("deck", None)
STOCK: Place = ("stock", None)
#: The zones where the order of the cards means nothing.
UNORDERED = ("hands", "up")


@dataclass
class Sketch:
    """Every card of the pack lies in one of the places of `cards`; those out of play are `UNUSED`."""

    seats: tuple[str, ...]
    cards: dict[Place, list[Card]]
    trump: Suit | None
    trumps: dict[int, Suit]
    lead: int | None
    opening: bool

    @classmethod
    def of(cls, variant: Variant, layout: Layout) -> "Sketch":
        cards: dict[Place, list[Card]] = {}
        for zone in (*variant.play.keys, "discard") if layout.deck is None else ("deck",):
            if zone in SEAT_ZONES:
                for seat, held in enumerate(layout.each(getattr(layout, zone))):
                    cards[zone, seat] = list(held)
            elif zone in (*TABLE_ZONES, "deck"):
                cards[zone, None] = list(getattr(layout, zone))
        used = Counter(card for held in cards.values() for card in held)
        cards[UNUSED] = list((Counter(variant.pack) - used).elements())
        return cls(layout.seats, cards, layout.trump, dict(layout.trumps), layout.lead, layout.opening)

    def layout(self) -> Layout:
        zones: dict[str, Any] = {}
        for (zone, seat), cards in self.cards.items():
            if seat is not None:
                zones.setdefault(zone, {})[seat] = tuple(sorted(cards) if zone in UNORDERED else cards)
            elif zone != UNUSED[0]:
                zones[zone] = tuple(cards)
        return Layout(
            self.seats, trump=self.trump, trumps=self.trumps, lead=self.lead, opening=self.opening, **zones
        )

    def copy(self) -> "Sketch":
        cards = {place: held.copy() for place, held in self.cards.items()}
        return replace(self, cards=cards, trumps=self.trumps.copy())

    def slots(self) -> list[Slot]:
        """Where the cards in play lie."""
        return [(place, i) for place, held in self.cards.items() if place != UNUSED for i in range(len(held))]

    def slots_of(self, card: Card) -> list[Slot]:
        return [
            (place, i)
            for place, held in self.cards.items()
            if card in held
            for i, other in enumerate(held)
            if other is card
        ]

    def at(self, slot: Slot) -> Card:
        return self.cards[slot[0]][slot[1]]

    def swap(self, one: Slot, other: Slot) -> None:
        self.cards[one[0]][one[1]], self.cards[other[0]][other[1]] = self.at(other), self.at(one)

    def move(self, slot: Slot, place: Place, index: int = 0) -> None:
        self.cards[place].insert(index, self.cards[slot[0]].pop(slot[1]))

    def without_one_card(self) -> Iterator[tuple[Place, "Sketch"]]:
        """Each sketch that has one card fewer in play, with the place that lost it."""
        for slot in reversed(self.slots()):
            smaller = self.copy()
            smaller.move(slot, UNUSED)
            yield slot[0], smaller


def playing_zone(variant: Variant) -> str:
    """The zone that a player's cards are played from."""
    return next(zone for zone in variant.play.keys if zone in SEAT_ZONES)


def dealt(variant: Variant, shuffled: Layout) -> Layout:
    """The position that a deck is dealt into."""
    deck: Cards = shuffled.deck or ()
    return replace(variant.deal.lay_out(deck, shuffled, None), deck=None, opening=True)
