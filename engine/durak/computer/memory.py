"""What one seat remembers of where the cards have gone. It hears nothing but its share of the events."""

from collections.abc import Iterable, Iterator, Mapping

from durak.games.core.variant import Variant
from durak.games.core.view import Seen, View
from durak.model.cards import Card
from durak.model.events import Event
from durak.model.zones import Audience, Zone

#: A zone's name, and its owner where each seat has one.
Place = tuple[str, int | None]


def hidden_places(zones: Iterable[Zone], players: int, seat: int | None) -> Iterator[tuple[Zone, int | None]]:
    """The zones that `seat` cannot look into, each with its owner."""
    for zone in zones:
        for owner in range(players) if zone.per_seat else (None,):
            if not zone.seen_by.includes(seat, owner):
                yield zone, owner


class Memory:
    """For each place that is hidden from the seat, its cards in order; one that the seat cannot name is `None`.

    It never holds a false belief. When a card leaves a hand unseen, all that was known of that hand is forgotten.
    """

    def __init__(self, variant: Variant, seat: int | None, view: View, dealing: Iterable[Event]) -> None:
        """`view` is the seat's first, and `dealing` the events that led to it."""
        self._variant, self.seat = variant, seat
        self._places: dict[Place, list[Card | None]] = {
            (zone.name, owner): list(view.cards(zone, owner))
            for zone, owner in hidden_places(variant.zones, variant.players, seat)
        }
        self._note_turned(view)
        last_seen: dict[Card, Place] = {}
        for event in variant.share(dealing, seat):
            if zone := event.kind.target or event.kind.shown_in:
                last_seen |= dict.fromkeys(event.cards, _place(zone, event.receiver))
        for card, place in last_seen.items():
            self._note_lying(card, place)

    @property
    def places(self) -> Mapping[Place, Seen]:
        return {place: tuple(cards) for place, cards in self._places.items()}

    def hear(self, happened: Iterable[Event]) -> None:
        """Take in the events of a move."""
        for event in self._variant.share(happened, self.seat):
            kind = event.kind
            if kind.source and kind.target:
                going = self._take(kind.source, event)
                self._put(kind.target, event.receiver, going)
            elif kind.shown_in:
                for card in event.cards:
                    self._note_lying(card, _place(kind.shown_in, event.seat))

    def _note_turned(self, view: View) -> None:
        if view.turned:
            self._places["stock", None][-1 - self._variant.play.under_turned()] = view.turned
        for owner, card in enumerate(view.own_turned):
            if card:
                self._places["stocks", owner][-1] = card

    def _note_lying(self, card: Card, place: Place) -> None:
        cards = self._places.get(place, [])
        if card not in cards and None in cards:
            cards[cards.index(None)] = card

    def _take(self, zone: Zone, event: Event) -> Seen:
        """The event's cards, as far as the seat can name them, now gone from their place."""
        lying = self._places.get(_place(zone, event.seat))
        if lying is None:
            return event.cards
        count = len(event.cards) + event.unseen
        picked_out = event.kind.cards_seen_by is Audience.EVERYONE and all(c in lying for c in event.cards)
        if count == len(lying) or (zone.look in ("stack", "ring") and not picked_out):
            first, lying[:] = tuple(lying[:count]), lying[count:]
            return event.cards or first
        if event.unseen:
            lying[:] = [None] * (len(lying) - count)
            return (None,) * count
        for card in event.cards:
            lying.remove(card if card in lying else None)
        return event.cards

    def _put(self, zone: Zone, owner: int | None, cards: Seen) -> None:
        lying = self._places.get(_place(zone, owner))
        if lying is not None:
            lying += cards


def _place(zone: Zone, owner: int | None) -> Place:
    return zone.name, owner if zone.per_seat else None
