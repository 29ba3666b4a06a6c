"""Where the seats, the stock, the play and the discard lie on the viewer's table.

The table is planned once, for the most that a film ever puts on it, so nothing jumps between steps and the
page keeps room for it before any script runs. Lengths are in card widths; the styles scale them to the page.
"""

from dataclasses import dataclass
from math import ceil
from typing import Any, NamedTuple

from durak.frames.timeline import Timeline

NARROW, WIDE = 7.8, 12.6  # the table's two widths; viewer.css chooses between them
MARGIN, GAP = 0.26, 0.16
# table.js lays cards out with the same measures.
CARD, LABEL = 1.4, 0.62  # heights of a card and of the name above it
INDEX, ROW = 0.43, 0.8  # how much of a covered card must show, across and down
PAIR, PAIR_ROW = 1.44, 1.85  # an attack card with its answer
# Heights of what lies in front of a player: one row; a row that lies on up to three face-down cards and
# leaves their numbers showing; a row below a longer one of face-down cards, drawn small.
FRONT, FRONT_COVERING, FRONT_SPREAD = 1.5, 1.9, 2.3
RING = 0.85
STOCK, DISCARD = 1.6, 1.16


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Plan(NamedTuple):
    height: float
    boxes: dict[str, Box]  # "play", "stock", "discard", and each seat's index

    def inset(self, name: str, width: float) -> str:
        """A box as a CSS `inset`, on a table of this width."""
        box = self.boxes[name]
        edges = (box.y, width - box.x - box.width, self.height - box.y - box.height, box.x)
        return " ".join(f"{edge:.2f}em" for edge in edges)


@dataclass(frozen=True)
class Needs:
    """The most that each part of the table has to hold."""

    hands: list[int]
    front: float
    pile: int
    pairs: int
    ring: int

    def seat(self, seat: int, width: float) -> float:
        hand = _fan(self.hands[seat], width) if self.hands[seat] or not self.front else 0
        return LABEL + self.front + hand

    def play(self, width: float) -> float:
        if self.ring:
            return max(4.4, _fan(self.pile, width - 2 * RING - 0.2) + 2 * RING + GAP)
        return max(_fan(self.pile, width - 0.2) + 2 * GAP, ceil(self.pairs / int(width / PAIR)) * PAIR_ROW)


def _fan(cards: int, width: float) -> float:
    rows = ceil(max(cards, 1) / (int((width - 1) / INDEX) + 1))
    return CARD + (rows - 1) * ROW


def _pairs(view: dict[str, Any]) -> int:
    """Places that a bout takes: one for a card or a pair, two for a larger group."""
    groups = [beat for beat in view["beats"] if len(beat["on"]) + len(beat["cards"]) > 2]
    return len(view["table"]) + sum(2 - len(beat["on"]) for beat in groups)


def _front(view: dict[str, Any]) -> float:
    if down := max(map(len, view["down"]), default=0):
        return FRONT_SPREAD if down > 3 else FRONT_COVERING
    return FRONT if any(view["up"]) or any(view["stocks"]) or any(view["reserve"]) else 0


def needs(film: Timeline) -> Needs:
    views = [frame["view"] for frame in film["frames"]]
    return Needs(
        hands=[max(len(view["hands"][seat]) for view in views) for seat in range(len(film["seats"]))],
        front=max(map(_front, views)),
        pile=max((len(v["table"]) for v in views if v["attacker"] is None and not v["beats"]), default=0),
        pairs=max((_pairs(v) for v in views if v["attacker"] is not None or v["beats"]), default=0),
        ring=max(len(view["stock"]) for view in views) if film["shape"] == "ring" else 0,
    )


def _sides(film: Timeline) -> dict[str, list[int]]:
    """The seats on each side, top to bottom. Without compass points the first seat is the nearest."""
    points = [seat["compass"] for seat in film["seats"]]
    if all(points):
        return {side: [i for i, point in enumerate(points) if point == side] for side in "NESW"}
    count = len(points)
    each = (count - 1) // 2
    return {
        "S": [0],
        "W": list(range(each, 0, -1)),
        "N": list(range(each + 1, count - each)),
        "E": list(range(count - each, count)),
    }


class _Draft:
    """A plan being laid from the far edge of the table to the near one."""

    def __init__(self, need: Needs, width: float) -> None:
        self.margin = MARGIN if width == NARROW else MARGIN + GAP
        self.need, self.inner = need, width - 2 * self.margin
        self.y = MARGIN
        self.boxes: dict[str, Box] = {}

    def put(self, name: str, x: float, width: float, height: float, down: float = 0) -> None:
        self.boxes[name] = Box(self.margin + x, self.y + down, width, height)

    def packs(self, down: float = 0) -> None:
        self.put("stock", 0, STOCK, LABEL + CARD, down)
        self.put("discard", self.inner - DISCARD, DISCARD, LABEL + CARD, down)

    def end(self, seats: list[int], *, packs: bool = False) -> None:
        """The far or near edge: one seat, perhaps between the stock and the discard."""
        x = STOCK + GAP if packs else 0
        height = LABEL + CARD if packs else 0
        if packs:
            self.packs()
        for seat in seats:
            height = self.need.seat(seat, self.inner - 2 * x)
            self.put(str(seat), x, self.inner - 2 * x, height)
        self.y += height and height + GAP

    def flanks(self, west: list[int], east: list[int], width: float, least: float = 0) -> None:
        """Seats facing each other across the table, in a band at least `least` high."""
        columns = [[self.need.seat(seat, width) + GAP for seat in side] for side in (west, east)]
        height = max(least and least + GAP, *map(sum, columns))
        for x, side, heights in zip((0, self.inner - width), (west, east), columns, strict=True):
            down = (height - sum(heights)) / 2 if least else 0
            for seat, own in zip(side, heights, strict=True):
                self.put(str(seat), x, width, own - GAP, down)
                down += own
        self.y += height

    def plan(self) -> Plan:
        return Plan(self.y + MARGIN, self.boxes)


def _around(need: Needs, sides: dict[str, list[int]], width: float, flank: float) -> Plan:
    """The play lies between the seats on the left and those on the right."""
    draft = _Draft(need, width)
    far = bool(sides["N"]) or not sides["S"]
    draft.end(sides["N"], packs=far)
    top, middle = draft.y, draft.inner - 2 * (flank + GAP)
    draft.flanks(sides["W"], sides["E"], flank, need.play(middle))
    draft.put("play", flank + GAP, middle, draft.y - top - GAP, top - draft.y)
    draft.end(sides["S"], packs=not far)
    return draft.plan()


def _across(need: Needs, sides: dict[str, list[int]], width: float, *, whole: bool = False) -> Plan:
    """The play has a band of its own: between the stock and the discard, or the `whole` table's width."""
    draft = _Draft(need, width)
    half, far = (draft.inner - GAP) / 2, (max(len(sides["W"]), len(sides["E"])) + 1) // 2
    if sides["N"] and not sides["S"]:
        far = 0  # somebody must sit on the near side, or the play would lie at the table's edge
    draft.end(sides["N"], packs=whole)
    draft.flanks(sides["W"][:far], sides["E"][:far], half)
    left = STOCK + GAP / 2
    middle = draft.inner - left - (left if width == WIDE else DISCARD + GAP / 2)
    if whole:
        left, middle = 0, draft.inner
    height = max(need.play(middle), LABEL + CARD)
    if not whole:
        draft.packs((height - LABEL - CARD) / 2)
    draft.put("play", left, middle, height)
    draft.y += height + GAP
    draft.flanks(sides["W"][far:], sides["E"][far:], half)
    draft.end(sides["S"])
    return draft.plan()


def plan(film: Timeline, width: float) -> Plan:
    """The shortest table that holds the whole film, preferring one with seats all round the play."""
    need, sides = needs(film), _sides(film)
    across = _across(need, sides, width)
    whole = _across(need, sides, width, whole=True)
    # On a narrow table a ring between the packs would be squeezed into a slot.
    if whole.height < across.height - ROW / 2 or (need.ring and width == NARROW):
        across = whole
    if not (sides["W"] or sides["E"]):
        return across
    least_flank = 3.2 if need.front else 1.9
    least_play = 4.8 if need.ring else 2.9
    flanks = (1.9, 2.0) if width == NARROW else (3.3, 3.6, 2.8, 4.1)
    around = [
        _around(need, sides, width, flank)
        for flank in flanks
        if flank >= least_flank and width - 2 * (MARGIN + flank + GAP) >= least_play
    ]
    best = min(around, key=lambda each: round(each.height, 2), default=across)
    return best if best.height <= across.height + ROW else across
