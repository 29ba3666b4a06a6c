"""Which area of the table each zone lies in, and how much room its cards need there.

Lengths are in card widths. The viewer's `table/looks.js` lays cards out by the same measures.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil

from durak.games.core.view import View
from durak.model.zones import Look, Zone

#: The areas that every table has, besides one for each seat.
PLAY_AREA, STACK_AREA, HEAP_AREA = "play", "stack", "heap"

GAP = 0.16
CARD, LABEL = 1.4, 0.62  # heights of a card and of the name above it
INDEX, ROW = 0.43, 0.8  # how much of a covered card must show, across and down
TAPPED = 0.69  # how much must show across of a card that is played by a tap
PAIR, PAIR_ROW = 1.44, 1.85  # an attack card with its answer
RING, LEAST_RING = 0.85, 4.4  # how far a ring reaches in, and its least height
# Heights of what lies in front of a player: one row; a row that lies on a short covered one and leaves its
# numbers showing; a row below a longer covered one, drawn small.
FRONT, FRONT_COVERING, FRONT_SPREAD = 1.5, 1.9, 2.3
SHORT_ROW = 3

#: The first common zone of one of these looks has a place kept for it. They are listed in reading order.
_PLACES: dict[Look, str] = {
    "pile": PLAY_AREA,
    "pairs": PLAY_AREA,
    "stack": STACK_AREA,
    "ring": "ring",
    "heap": HEAP_AREA,
}


def common_zones(zones: Iterable[Zone]) -> dict[Zone, str]:
    """The zones that the seats share, in reading order, each with its area. A ring goes round the play."""
    common = [zone for zone in zones if not zone.per_seat]
    placed: dict[str, Zone] = {}
    for look, place in _PLACES.items():
        for zone in common:
            if zone.look == look:
                placed.setdefault(place, zone)
    areas = {zone: PLAY_AREA if place == "ring" else place for place, zone in placed.items()}
    return areas | {zone: f"zone-{zone.name}" for zone in common if zone not in areas}


def is_bout(view: View) -> bool:
    """Whether the cards in play lie in pairs. A game may turn into one of bouts, so no zone can tell."""
    return view.attacker is not None or bool(view.beats)


@dataclass
class Needs:
    """The most that each part of the table has had to hold."""

    zones: Sequence[Zone]
    seats: int
    hands: list[int] = field(init=False)
    front: float = 0
    pile: int = 0
    pairs: int = 0
    ring: int = 0
    #: By area, the cards that lie spread out in each further common zone.
    shelf: dict[str, int] = field(default_factory=dict)
    #: The seat whose hand is played by tapping its cards.
    tapped: int | None = None

    def __post_init__(self) -> None:
        self.hands = [0] * self.seats
        self._areas = common_zones(self.zones)

    def make_room(self, view: View) -> None:
        for seat in range(self.seats):
            self._make_room_for_seat(view, seat)
        for zone, area in self._areas.items():
            count = len(view.cards(zone))
            if area == PLAY_AREA and zone.look == "ring":
                self.ring = max(self.ring, count)
            elif area == PLAY_AREA and is_bout(view):
                # A card or a pair takes one place, and a larger group two.
                large = [beat for beat in view.beats if len(beat.on) + len(beat.cards) > 2]
                self.pairs = max(self.pairs, count + sum(2 - len(beat.on) for beat in large))
            elif area == PLAY_AREA:
                self.pile = max(self.pile, count)
            elif count and area not in (STACK_AREA, HEAP_AREA):
                spread = 1 if zone.look in ("stack", "heap") else count
                self.shelf[area] = max(self.shelf.get(area, 0), spread)

    def _make_room_for_seat(self, view: View, seat: int) -> None:
        counts = [(zone.look, len(view.cards(zone, seat))) for zone in self.zones if zone.per_seat]
        held = sum(count for look, count in counts if look == "hand")
        covered = sum(count for look, count in counts if look == "covered-row")
        self.hands[seat] = max(self.hands[seat], held)
        if covered:
            self.front = max(self.front, FRONT_SPREAD if covered > SHORT_ROW else FRONT_COVERING)
        elif any(count for look, count in counts if look != "hand"):
            self.front = max(self.front, FRONT)

    def seat_height(self, seat: int, width: float) -> float:
        across = TAPPED if seat == self.tapped else INDEX
        hand = _fan_height(self.hands[seat], width, across) if self.hands[seat] or not self.front else 0
        return LABEL + self.front + hand

    def play_height(self, width: float) -> float:
        if self.ring:
            return max(LEAST_RING, _fan_height(self.pile, width - 2 * RING - 0.2) + 2 * RING + GAP)
        rows_of_pairs = ceil(self.pairs / int(width / PAIR))
        return max(_fan_height(self.pile, width - 0.2) + 2 * GAP, rows_of_pairs * PAIR_ROW)

    def shelf_height(self, width: float) -> float:
        return LABEL + _fan_height(max(self.shelf.values()), width)


def _fan_height(cards: int, width: float, across: float = INDEX) -> float:
    rows = ceil(max(cards, 1) / (int((width - 1) / across) + 1))
    return CARD + (rows - 1) * ROW
