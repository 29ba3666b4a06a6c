"""The plan of a table has a place for everything."""

import itertools

import pytest

from durak import View
from durak.frames import seating
from durak.frames.needs import Needs, common_zones
from durak.games.core.zones import DISCARD, HANDS, PILE, STOCK
from durak.model.cards import pack
from durak.model.zones import Zone

FURTHER = (Zone("widow", "stack"), Zone("market", "row"))


def test_a_common_zone_whose_place_is_taken_gets_an_area_of_its_own():
    areas = common_zones((HANDS, STOCK, *FURTHER, DISCARD, PILE))
    assert [(zone.name, area) for zone, area in areas.items()] == [
        ("table", "play"),
        ("stock", "stack"),
        ("discard", "heap"),
        ("widow", "zone-widow"),
        ("market", "zone-market"),
    ]


@pytest.mark.parametrize("width", [seating.NARROW, seating.WIDE])
@pytest.mark.parametrize("points", ["NS", "WNE", "WES", "WNES", *([None] * count for count in (3, 7, 12))])
@pytest.mark.parametrize(("pile", "further"), [(1, 0), (40, 0), (1, 9)])
def test_no_two_parts_of_a_table_overlap(points, pile, further, width):
    cards = {"hands": [pack(36)[:6]] * len(points), "table": pack(52)[:pile]}
    cards |= {zone.name: pack(36)[:further] for zone in FURTHER}
    need = Needs((HANDS, PILE, STOCK, DISCARD, *FURTHER), len(points))
    need.make_room(View(0, cards, None, (), None))
    boxes = seating.plan(need, seating.edges_by_compass(points), width).boxes
    assert len(boxes) == len(points) + (5 if further else 3)
    for a, b in itertools.combinations(boxes.values(), 2):
        across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
        down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
        assert min(across, down) < 0.01
