"""Where the seats, the play and the other areas lie on the viewer's table.

The table is planned once, for the most that a replay ever puts on it, so nothing jumps between steps and the
page keeps room for it before any script runs. Lengths are in card widths; the styles scale them to the page.
"""

from collections.abc import Sequence
from typing import NamedTuple

from durak.frames.needs import CARD, GAP, HEAP_AREA, LABEL, PLAY_AREA, ROW, STACK_AREA, Needs

NARROW, WIDE = 7.8, 12.6  # the table's two widths; the styles choose between them
MARGIN = 0.26
STACK_WIDTH, HEAP_WIDTH = 1.6, 1.16

#: The seats along each edge of the table, by its compass point, top to bottom.
Edges = dict[str, list[int]]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Plan(NamedTuple):
    width: float
    height: float
    boxes: dict[str, Box]  # by area; a seat's area is named by its number

    def inset(self, area: str) -> str:
        """An area's box as a CSS `inset`. It is in shares of the table, so the plan fills a larger one too."""
        box = self.boxes[area]
        top, bottom = box.y / self.height, (box.y + box.height) / self.height
        left, right = box.x / self.width, (box.x + box.width) / self.width
        return " ".join(f"{edge:.2%}" for edge in (top, 1 - right, 1 - bottom, left))


def edges_by_compass(points: Sequence[str | None]) -> Edges:
    """Where the seats have no compass points, the first is the nearest."""
    if not all(points):
        return edges_from(0, len(points))
    return {edge: [seat for seat, point in enumerate(points) if point == edge] for edge in "NESW"}


def edges_from(nearest: int, count: int) -> Edges:
    """The seats clockwise round the table."""
    seats = [(nearest + step) % count for step in range(count)]
    each = (count - 1) // 2
    return {
        "S": seats[:1],
        "W": seats[each:0:-1],
        "N": seats[each + 1 : count - each],
        "E": seats[count - each :],
    }


class _Draft:
    """A plan being laid from the far edge of the table to the near one."""

    def __init__(self, need: Needs, width: float) -> None:
        self.margin = MARGIN if width == NARROW else MARGIN + GAP
        self.need, self.width, self.inner = need, width, width - 2 * self.margin
        self.y = MARGIN
        self.boxes: dict[str, Box] = {}
        if need.shelf:
            self.shelf()

    def put(self, name: str, x: float, width: float, height: float, down: float = 0) -> None:
        self.boxes[name] = Box(self.margin + x, self.y + down, width, height)

    def shelf(self) -> None:
        """A band for the common zones that the corners and the play have no place for."""
        width = self.inner / len(self.need.shelf)
        height = self.need.shelf_height(width - GAP)
        for place, area in enumerate(self.need.shelf):
            self.put(area, place * width + GAP / 2, width - GAP, height)
        self.y += height + GAP

    def corners(self, down: float = 0) -> None:
        """The stack on the left and the heap on the right."""
        self.put(STACK_AREA, 0, STACK_WIDTH, LABEL + CARD, down)
        self.put(HEAP_AREA, self.inner - HEAP_WIDTH, HEAP_WIDTH, LABEL + CARD, down)

    def end(self, seats: list[int], *, corners: bool = False) -> None:
        """The far or near edge: one seat, perhaps between the corners."""
        x = STACK_WIDTH + GAP if corners else 0
        height = LABEL + CARD if corners else 0
        if corners:
            self.corners()
        for seat in seats:
            height = self.need.seat_height(seat, self.inner - 2 * x)
            self.put(str(seat), x, self.inner - 2 * x, height)
        self.y += height and height + GAP

    def flanks(self, west: list[int], east: list[int], width: float, least: float = 0) -> None:
        """Seats facing each other across the table, in a band at least `least` high."""
        columns = [[self.need.seat_height(seat, width) + GAP for seat in side] for side in (west, east)]
        height = max(least and least + GAP, *map(sum, columns))
        for x, side, heights in zip((0, self.inner - width), (west, east), columns, strict=True):
            down = (height - sum(heights)) / 2 if least else 0
            for seat, own in zip(side, heights, strict=True):
                self.put(str(seat), x, width, own - GAP, down)
                down += own
        self.y += height

    def plan(self) -> Plan:
        return Plan(self.width, self.y + MARGIN, self.boxes)


def _around(need: Needs, edges: Edges, width: float, flank: float) -> Plan:
    """The play lies between the seats on the left and those on the right."""
    draft = _Draft(need, width)
    far = bool(edges["N"]) or not edges["S"]
    draft.end(edges["N"], corners=far)
    top, middle = draft.y, draft.inner - 2 * (flank + GAP)
    draft.flanks(edges["W"], edges["E"], flank, need.play_height(middle))
    draft.put(PLAY_AREA, flank + GAP, middle, draft.y - top - GAP, top - draft.y)
    draft.end(edges["S"], corners=not far)
    return draft.plan()


def _across(need: Needs, edges: Edges, width: float, *, whole: bool = False) -> Plan:
    """The play has a band of its own: between the corners, or the `whole` table's width."""
    draft = _Draft(need, width)
    half, far = (draft.inner - GAP) / 2, (max(len(edges["W"]), len(edges["E"])) + 1) // 2
    if edges["N"] and not edges["S"]:
        far = 0  # somebody must sit on the near side, or the play would lie at the table's edge
    draft.end(edges["N"], corners=whole)
    draft.flanks(edges["W"][:far], edges["E"][:far], half)
    left = STACK_WIDTH + GAP / 2
    middle = draft.inner - left - (left if width == WIDE else HEAP_WIDTH + GAP / 2)
    if whole:
        left, middle = 0, draft.inner
    height = max(need.play_height(middle), LABEL + CARD)
    if not whole:
        draft.corners((height - LABEL - CARD) / 2)
    draft.put(PLAY_AREA, left, middle, height)
    draft.y += height + GAP
    draft.flanks(edges["W"][far:], edges["E"][far:], half)
    draft.end(edges["S"])
    return draft.plan()


def plan(need: Needs, edges: Edges, width: float) -> Plan:
    """The shortest table that has the room, preferring one with seats all round the play."""
    across = _across(need, edges, width)
    whole = _across(need, edges, width, whole=True)
    # On a narrow table a ring between the corners would be squeezed into a slot.
    if whole.height < across.height - ROW / 2 or (need.ring and width == NARROW):
        across = whole
    if not (edges["W"] or edges["E"]):
        return across
    least_flank = 3.2 if need.front else 1.9
    least_play = 4.8 if need.ring else 2.9
    flanks = (1.9, 2.0) if width == NARROW else (3.3, 3.6, 2.8, 4.1)
    around = [
        _around(need, edges, width, flank)
        for flank in flanks
        if flank >= least_flank and width - 2 * (MARGIN + flank + GAP) >= least_play
    ]
    best = min(around, key=lambda each: round(each.height, 2), default=across)
    return best if best.height <= across.height + ROW else across
