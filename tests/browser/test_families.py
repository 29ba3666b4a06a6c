"""Each family of games lies on the viewer's table as it does on a real one."""

import itertools
import math
from pathlib import Path

import pytest

from browser.timelines import crowded, frame, made_up, page_html, view
from durak import replays
from durak.frames.timeline import timeline

REPLAYS = Path(__file__).parents[2] / "replays"
DEALS = [REPLAYS / game / "full-deal.yaml" for game in ("navalka", "polsky", "redudu", "mudak", "shithead")]
BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"
# The cards that hang over the table's edge, or have their index or number covered, at any of six steps.
HIDDEN = """root => {
    const viewer = DurakViewer(root), table = root.querySelector(".dv-table"), faults = [];
    viewer.example.views.forEach((_, step, all) => {
        if (step % Math.ceil(all.length / 6)) return;
        viewer.go(step);
        table.scrollIntoView();
        const edge = table.getBoundingClientRect();
        for (const card of root.querySelectorAll(".dv-card")) {
            const box = card.getBoundingClientRect(), { at, card: face } = card.dataset;
            const index = /^(hand|up|table)/.test(at) && card.querySelector("text")?.getBoundingClientRect();
            const point = index ? [index.x + index.width / 2, index.y + index.height / 2]
                : at.startsWith("down") && [box.x + box.width / 2, box.y + 8];
            if (box.left < edge.left || box.right > edge.right || box.top < edge.top || box.bottom > edge.bottom
                || point && !card.contains(document.elementFromPoint(...point))) faults.push([step, at, face]);
        }
    });
    return faults;
}"""


def example(path):
    return timeline(replays.verify(replays.load(path)), "ru")


@pytest.fixture
def show(browser, tmp_path):
    """Open one viewer at a step."""
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()

        def open_viewer(shown, step=0, width=360):
            path = tmp_path / "page.html"
            path.write_text(page_html({"a": shown}), encoding="utf-8")
            page.set_viewport_size({"width": width, "height": 1400})
            page.goto(path.as_uri())
            page.evaluate("step => DurakViewer(document.getElementById('a')).go(step)", step)
            return page

        yield open_viewer


@pytest.mark.parametrize("width", [360, 760])
def test_a_complete_deal_keeps_its_cards_in_sight(show, width):
    for path in DEALS:
        assert show(example(path), width=width).eval_on_selector("#a", HIDDEN) == [], path


@pytest.mark.parametrize("width", [360, 760])
def test_rows_stay_readable_beside_a_reserve(show, width):
    assert show(crowded()["reserve"], width=width).eval_on_selector("#a", HIDDEN) == []


@pytest.mark.parametrize(("game", "count"), [("mudak", 6), ("shithead", 3)])
def test_face_down_cards_are_numbered_from_the_left(show, game, count):
    cards = show(example(REPLAYS / game / "full-deal.yaml")).locator("[data-at=down-0]")
    assert badges(cards) == [f'"{n}"' for n in range(1, count + 1)]
    assert all(a["right"] <= b["left"] for a, b in itertools.pairwise(cards.evaluate_all(BOXES)))


def badges(cards):
    found = cards.evaluate_all("nodes => nodes.map(node => getComputedStyle(node, '::after').content)")
    return [each for each in found if each != "none"]


def test_face_down_cards_that_no_move_names_have_no_numbers(show):
    cards = show(example(REPLAYS / "vandtia/full-deal.yaml")).locator("[data-at=down-0]")
    assert (cards.count(), badges(cards)) == (3, [])


def test_a_seat_s_own_stack_is_named_on_its_top_card_and_the_stock_is_not(show):
    page = show(example(REPLAYS / "skitgubbe/whole-deal.yaml"), step=2)
    [won], [stock] = badges(page.locator("[data-at^=won]")), badges(page.locator("[data-at=stock]"))
    assert "набрано" in won and won.endswith('2"')
    assert stock.strip('"').isdecimal()


@pytest.mark.parametrize("width", [360, 760])
def test_the_ring_is_even_and_goes_round_the_pile(show, width):
    page = show(example(REPLAYS / "polsky/full-deal.yaml"), width=width)

    def centres(zone):
        boxes = page.locator(f"[data-at={zone}]").evaluate_all(BOXES)
        return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]

    ring, ((x, y),) = centres("stock"), centres("table")
    gaps = [math.dist(a, b) for a, b in itertools.pairwise([*ring, ring[0]])]
    assert len(ring) == 35
    assert max(gaps) < 1.3 * min(gaps)
    assert len({(a > x, b > y) for a, b in ring}) == 4


def test_the_direction_is_shown_where_more_than_two_play(show):
    def arrow(seats, direction):
        table = made_up([frame(view(["6♠"] * len(seats), direction=direction))], seats)
        return show(table).locator(".dv-way")

    assert arrow("NS", 1).is_hidden()
    assert arrow("WNE", None).is_hidden()
    for direction, scale in ((1, "none"), (-1, "-1 1")):
        shown = arrow("WNE", direction)
        assert shown.is_visible()
        assert shown.evaluate("node => getComputedStyle(node).scale") == scale


def test_a_card_that_is_shown_is_held_up_for_everybody_to_see(show):
    page = show(made_up([frame(view(["6♠ 8♦", "7♠"], table=["8♠"]))], "NS"))
    page.evaluate("""() => {
        const { table, example } = DurakViewer(document.getElementById("a"));
        table.draw(example.views[0], { as: 1, showing: { seat: 0, cards: ["8♦"] } });
    }""")
    held_up, hidden = page.locator("[data-at=hands-0].dv-moved"), page.locator("[data-at=hands-0]:empty")
    assert held_up.get_attribute("data-card") == "8♦"
    assert held_up.bounding_box()["y"] < hidden.bounding_box()["y"]


def test_a_player_holds_their_own_trumps_last(show):
    page = show(made_up([frame(view(["6♠ 6♥", "7♠ 7♥"], trump=None, trumps=("♠", "♥")))], "NS"))
    for seat, (plain, trump) in enumerate([("6♥", "6♠"), ("7♠", "7♥")]):
        left, right = (page.locator(f"[data-card='{card}']").bounding_box()["x"] for card in (plain, trump))
        assert left < right, seat
    label = page.get_attribute(".dv-table", "aria-label")
    assert "North (Trumps: ♠)" in label
