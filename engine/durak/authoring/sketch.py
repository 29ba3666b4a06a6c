"""A changeable copy of a start, in which a search can move cards about."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from durak.games.core import zones as common
from durak.games.core.layout import Laid, Layout, Place, place_of
from durak.games.core.variant import Variant
from durak.model.cards import Card, Cards, Suit
from durak.model.moves import Move
from durak.model.zones import Zone
from durak.replays.keys import position_keys, position_zones

#: A place, and an index into its cards.
Slot = tuple[Place, int]

UNUSED: Place = ("unused", None)
DECK: Place = ("deck", None)
TABLE: Place = ("table", None)
STOCK = place_of(common.STOCK)
DISCARD = place_of(common.DISCARD)
PILE = place_of(common.PILE)


@dataclass
class Sketch:
    """Every card of the pack lies in one of the places of `cards`; those out of play are `UNUSED`."""

    seats: tuple[str, ...]
    cards: dict[Place, list[Card]]
    trump: Suit | None
    trumps: dict[int, Suit]
    lead: int | None
    opening: bool
    #: The zones of the places, by key.
    zones: Mapping[str, Zone] = field(compare=False)
    #: A bout's table, for its shape alone: its cards lie in `TABLE`.
    table: tuple[Laid, ...] = ()
    taking: bool = False
    #: Decides among the cards that an open move could be made with.
    taste: int = 0

    @classmethod
    def of(cls, variant: Variant, layout: Layout) -> "Sketch":
        known = position_zones(variant)
        cards: dict[Place, list[Card]] = {}
        if layout.deck is not None:
            cards[DECK] = list(layout.deck)
        else:
            for zone in (known[key] for key in position_keys(variant) if key in known):
                for seat in range(variant.players) if zone.per_seat else [None]:
                    cards[place_of(zone, seat)] = list(layout.cards(zone, seat))
        if layout.table:
            cards[TABLE] = [card for laid in layout.table for card in laid.attack + laid.cover]
        used = Counter(card for held in cards.values() for card in held)
        cards[UNUSED] = list((Counter(variant.pack) - used).elements())
        return cls(
            layout.seats,
            cards,
            layout.trump,
            dict(layout.trumps),
            layout.lead,
            layout.opening,
            known,
            layout.table,
            layout.taking,
        )

    def layout(self) -> Layout:
        places = {
            place: tuple(cards if self.is_ordered(place) else sorted(cards))
            for place, cards in self.cards.items()
            if place != UNUSED
        }
        deck = places.pop(DECK, None)
        laid = iter(places.pop(TABLE, ()) if self.table else ())
        table = tuple(Laid(*(tuple(islice(laid, len(part))) for part in each)) for each in self.table)
        return Layout(
            self.seats, deck, places, self.trump, self.trumps, self.lead, self.opening, table, self.taking
        )

    def is_ordered(self, place: Place) -> bool:
        return place[0] not in self.zones or self.zones[place[0]].ordered

    def is_stock(self, place: Place) -> bool:
        """Whether it is the common stock or a seat's own, as zones whose cards are only counted are taken to be."""
        return place[0] in self.zones and self.zones[place[0]].counted

    def is_row(self, place: Place) -> bool:
        return place[0] in self.zones and self.zones[place[0]].look in ("row", "covered-row")

    def stock_of(self, seat: int) -> Place | None:
        return next((place for place in self.cards if place[1] == seat and self.is_stock(place)), None)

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
    """The key of the zone that a player's cards are played from first."""
    return next(key for key, zone in position_zones(variant).items() if zone.playable)


def dealt(variant: Variant, shuffled: Layout) -> Layout:
    """The position that a deck is dealt into."""
    deck: Cards = shuffled.deck or ()
    return replace(variant.deal.lay_out(deck, shuffled, None), deck=None, opening=True)


def takes_from_table(variant: Variant, move: Move) -> bool:
    """Whether the cards that a move names lie on the table."""
    return move.word in variant.verbs and variant.verbs[move.word].from_table
