"""The viewer in Chromium, on timelines written to test it."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browser.timelines import crowded, frame, made_up, page_html, view
from durak import replays
from durak.frames.timeline import timeline
from durak.site.pages.viewer import render

DEALT = view(["6♣ 7♥", "8♣ Q♦", "K♣ J♠", "7♣ 10♥"])
LED = view(["7♥", "8♣ Q♦", "K♣ J♠", "7♣ 10♥"], table=["6♣"], turn=1)
TRUMPED = view(["7♥", "8♣", "K♣ J♠", "7♣ 10♥"], table=["6♣", "Q♦"], turn=2)
BEATEN = view(["7♥", "Q♦", "K♣ J♠", "7♣ 10♥"], table=["6♣", "8♣"], turn=2)


def story(lang="en"):
    """A move, a side line, the main line again, and a counter-example."""
    frames = [
        frame(DEALT),
        frame(LED, "West leads 6♣.", cards=["6♣"], instead=dict.fromkeys((1, 2, 3), "West leads a card.")),
        frame(LED, kind="try", depth=1, note="North could spend a trump."),
        frame(TRUMPED, "North beats with Q♦.", depth=1, seat=1, cards=["Q♦"]),
        frame(BEATEN, "North beats with 8♣.", parent=1, seat=1, cards=["8♣"], note="Thrift pays. " * 12),
        frame(BEATEN, "East tries J♠.", kind="refuse", seat=2, cards=["J♠"]),
    ]
    return made_up(
        frames, "WNES", lang, title="A trick", origin="reconstructed", game="durak", options={"pack": "52"}
    )


@pytest.fixture
def show(browser, tmp_path):
    """Open a page of viewers, and fail the test if its scripts raise."""
    pages, errors = [], []

    def open_page(timelines=None, *, width=360, scheme="default", fragment="", **context):
        path = tmp_path / "page.html"
        path.write_text(
            page_html(timelines or {"a": story(), "b": story("ru")}, scheme=scheme), encoding="utf-8"
        )
        context = {"reduced_motion": "reduce"} | context
        page = browser.new_page(viewport={"width": width, "height": 700}, **context)
        pages.append(page)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path.as_uri() + fragment)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not errors


def go(page, name, step):
    page.evaluate("([name, step]) => DurakViewer(document.getElementById(name)).go(step)", [name, step])


def cards(page, selector):
    return sorted(page.eval_on_selector_all(selector, "nodes => nodes.map(node => node.dataset.card)"))


def expect_step(page, step, name="a"):
    expect(page.locator(f"#{name}")).to_have_attribute("data-step", str(step))


def test_a_step_moves_the_card_marks_it_and_says_so(show):
    page = show()
    page.click("#a [data-do=next]")
    assert cards(page, "#a [data-at=table]") == cards(page, "#a .dv-moved") == ["6♣"]
    assert cards(page, "#a [data-at=hands-0]") == ["7♥"]
    expect(page.locator("#a [aria-live=polite]")).to_contain_text("West leads 6♣")
    expect(page.locator("#a-1 a")).to_have_attribute("href", "#common.beat")
    expect(page.locator("#a-0")).to_be_hidden()
    assert "On the table: 6♣" in page.get_attribute("#a .dv-table", "aria-label")


def test_buttons_scrubber_and_move_list_all_reach_their_step(show):
    page = show()
    for action, step in [("last", 5), ("back", 4), ("first", 0), ("next", 1)]:
        page.click(f"#a [data-do={action}]")
        expect_step(page, step)
    page.locator("#a input").fill("3")
    expect_step(page, 3)
    page.click("#a .dv-moves a >> nth=4")
    expect_step(page, 4)
    page.click("#a [data-do=text]")
    page.click("#a-2")
    expect_step(page, 2)


def test_play_runs_to_the_end_and_can_be_paused(show):
    page = show()
    page.clock.install()
    page.click("#a [data-do=play]")
    page.get_by_role("button", name="Pause").press("Enter")
    paused_at = page.get_attribute("#a", "data-step")
    page.clock.run_for(60_000)
    expect_step(page, paused_at)
    page.click("#a [data-do=play]")
    page.clock.run_for(60_000)
    expect_step(page, 5)
    expect(page.get_by_role("button", name="Pause")).to_have_count(0)


@pytest.mark.parametrize(
    "leave",
    [
        "b.querySelector('[data-do=play]').click()",
        "location.hash = 'common.beat'",
        "scrollTo(0, document.body.scrollHeight)",
        "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))",
    ],
)
def test_play_stops_when_the_reader_leaves_or_plays_another(show, leave):
    page = show()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.click("#a [data-do=play]")
    page.clock.run_for(1000)
    expect_step(page, 1)
    page.evaluate(leave)
    expect(page.locator("#a").get_by_role("button", name="Pause")).to_have_count(0)
    page.clock.run_for(60_000)
    expect_step(page, 1)


def test_the_address_follows_the_reader_s_steps_and_keeps_its_query_and_the_history(show):
    page = show(fragment="?pack=24")
    expect_step(page, 0)
    assert page.url.endswith("page.html?pack=24")
    entries = page.evaluate("history.length")
    page.click("#a [data-do=next]", click_count=2)
    page.wait_for_url("**/page.html?pack=24#a-2")
    page.locator("#b input").fill("4")
    page.wait_for_url("**/page.html?pack=24#b-4")
    assert page.evaluate("history.length") == entries
    page.reload()
    expect_step(page, 4, "b")
    expect(page.locator("#b .dv-bar")).to_be_in_viewport(ratio=1)


def test_without_a_clipboard_the_link_to_a_step_is_shown_selected(show):
    page = show(fragment="?pack=24#a-3")
    expect_step(page, 3)
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.click("#a .dv-link")
    box = page.get_by_label("Copy this link")
    expect(box).to_be_focused()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == page.url
    assert page.url.endswith("?pack=24#a-3")
    page.click("#a [data-do=next]")
    expect(box).to_have_count(0)


def test_keys_act_on_the_focused_viewer_only_and_do_not_scroll(show):
    page = show()
    page.click("#b .dv-table")
    scrolled = page.evaluate("scrollY")
    page.evaluate("addEventListener('keydown', event => window.scrolls ||= !event.defaultPrevented)")
    for key, step in [("ArrowRight", 1), ("End", 5), ("ArrowLeft", 4), ("Home", 0), ("ArrowDown", 1)]:
        page.keyboard.press(key)
        expect_step(page, step, "b")
    expect_step(page, 0)
    assert page.evaluate("[scrollY, window.scrolls]") == [scrolled, False]


def test_the_wheel_scrolls_the_page(show):
    page = show()
    page.hover("#a .dv-table")
    page.mouse.wheel(0, 200)
    page.wait_for_function("scrollY > 0")
    expect_step(page, 0)


def test_a_side_line_is_announced_and_the_main_line_resumes_from_before_it(show):
    page = show()
    go(page, "a", 3)
    expect(page.locator("#a .dv-ribbon")).to_have_text("Side line")
    assert cards(page, "#a [data-at=table]") == ["6♣", "Q♦"]
    page.click("#a [data-do=next]")
    expect(page.locator("#a .dv-ribbon")).to_be_hidden()
    expect(page.locator("#a .dv-now")).to_contain_text("Back to the main line")
    assert cards(page, "#a [data-at=table]") == ["6♣", "8♣"]
    assert cards(page, "#a .dv-moved") == ["8♣"]


def test_a_refused_card_is_crossed_and_stays_in_the_hand(show):
    page = show()
    go(page, "a", 5)
    assert cards(page, "#a .dv-refused[data-at=hands-2]") == ["J♠"]
    expect(page.locator("#a .dv-ribbon")).to_have_text("Not allowed")
    page.click("#a [data-do=back]")
    assert cards(page, "#a .dv-refused") == []


def test_one_players_view_hides_other_hands_and_what_only_they_know(show):
    page = show()
    go(page, "a", 1)
    page.select_option("#a select", label="As North sees it")
    assert cards(page, "#a [data-at^=hand]") == [""] * 5 + ["8♣", "Q♦"]
    assert "K♣" not in page.get_attribute("#a .dv-table", "aria-label")
    assert page.inner_text("#a-1").startswith("West leads a card.")
    page.select_option("#a select", label="As West sees it")
    assert page.inner_text("#a-1").startswith("West leads 6♣")
    assert "a card" not in page.inner_text("#a-1")


@pytest.mark.parametrize(("seat", "told"), [("", True), ("0", False), ("1", True)])
def test_only_the_taker_is_told_that_they_could_have_beaten(show, tmp_path, seat, told):
    page = show({"a": narrated(FREE_TAKE, "en", tmp_path)})
    go(page, "a", 2)
    page.select_option("#a select", seat)
    assert ("could have beaten" in page.inner_text("#a-2")) == told
    assert page.is_visible("#a-2 a[href='#pile.must-beat']") == told


def test_a_link_opens_its_step_with_the_table_in_sight(show):
    page = show(fragment="#b-3")
    expect_step(page, 3, "b")
    expect(page.locator("#b .dv-table")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("ArrowRight")
    page.click("#b .dv-link")
    assert page.url.endswith("#b-4")
    page.evaluate("location.hash = 'a-5'")
    expect_step(page, 5)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_the_reader_prefers_reduced_motion(show, motion, moves):
    page = show(reduced_motion=motion)
    expect_step(page, 0)
    travelling = """() => {
        const card = document.querySelector('#a [data-card="6♣"]');
        DurakViewer(document.getElementById('a')).go(1);
        return [card.dataset.at, card.getAnimations().some(each => each.transitionProperty == 'transform')];
    }"""
    assert page.evaluate(travelling) == ["table", moves]


def test_a_side_line_is_taken_back_before_the_next_move_but_a_refusal_delays_nothing(show, tmp_path):
    page = show({"a": narrated(TRICK, "en", tmp_path)}, reduced_motion="no-preference")
    table_after = """step => {
        const viewer = DurakViewer(a);
        viewer.go(step - 1);
        viewer.go(step);
        return [...a.querySelectorAll('[data-at=table]')].map(card => card.dataset.card).sort();
    }"""
    assert page.evaluate(table_after, 5) == ["8♣", "K♣"]
    assert page.evaluate(table_after, 10) == ["8♣", "K♣"]
    expect(page.locator("[data-card='A♣']")).to_have_attribute("data-at", "table")


@pytest.mark.parametrize("width", [360, 722])
def test_seats_sit_at_their_compass_points_with_russian_names_and_indices(show, width):
    page = show(width=width)
    go(page, "b", 0)
    west, north, east, south = (page.locator(f"#b .dv-seat b:text-is('{n}')").bounding_box() for n in "ЗСВЮ")
    assert west["x"] < north["x"] < east["x"]
    assert north["y"] < west["y"] == east["y"] < south["y"]
    assert [page.text_content(f"#b [data-card='{card}']") for card in ("J♠", "Q♦", "K♣")] == list("ВДК")


# The corner of each face-up card, where its rank and suit are, must be on the table and under no other card.
COVERED = """root => [...root.querySelectorAll('text:first-of-type, text + use')].flatMap(index => {
    const card = index.closest('.dv-card');
    card.scrollIntoView({block: 'center'});
    const {x, y, width, height} = index.getBoundingClientRect(), point = [x + width / 2, y + height / 2];
    const seen = document.elementFromPoint(...point).closest('.dv-card') == card;
    const table = card.parentNode.getBoundingClientRect(), own = card.getBoundingClientRect();
    const inside = own.left > table.left && own.right < table.right && own.bottom < table.bottom;
    return seen && inside ? [] : `${card.dataset.card} in ${card.dataset.at}`;
})"""


@pytest.mark.parametrize("width", [360, 722])
def test_crowded_tables_show_every_index_and_nothing_jumps(show, width):
    timelines = crowded() | {"story": story()}
    page = show(timelines, width=width)
    height = "document.documentElement.scrollHeight"
    unstarted = show(timelines, width=width).evaluate(height)
    for name, each in timelines.items():
        for step in range(len(each.frames)):
            go(page, name, step)
            assert page.evaluate(height) == unstarted, (name, step)
        held = sum(map(len, each.frames[-1].view.hands))
        assert page.locator(f"#{name} [data-at^=hand]").count() == held
        assert page.eval_on_selector(f"#{name}", COVERED) == [], name
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_viewer_far_down_the_page_starts_only_when_it_comes_near(show):
    page = show(crowded())
    expect_step(page, 0, "twelve")
    assert page.get_attribute("#jokers", "data-step") is None
    page.locator("#jokers").scroll_into_view_if_needed()
    expect_step(page, 0, "jokers")


def test_a_viewer_that_is_reached_by_its_list_of_moves_starts_once(show):
    viewer = show(crowded()).locator("#jokers")
    viewer.evaluate("root => root.addEventListener('dv-step', () => root.steps = (root.steps || 0) + 1)")
    viewer.locator(".dv-moves a").nth(1).focus()
    assert viewer.evaluate("root => root.steps") == 1


def test_a_viewer_inserted_at_run_time_can_be_started(show):
    page = show()
    html = render(story(), anchor="late", rule_link=lambda rule: ("#", rule))
    page.evaluate("html => document.querySelector('main').insertAdjacentHTML('beforeend', html)", html)
    go(page, "late", 1)
    assert cards(page, "#late [data-at=table]") == ["6♣"]


@pytest.mark.parametrize("medium", ["no script", "print"])
def test_without_script_and_in_print_there_is_the_position_and_every_move(show, medium):
    page = show(java_script_enabled=medium == "print")
    if medium == "print":
        page.emulate_media(media="print")
    text = page.inner_text("#a").replace("\ufe0e", "")
    for part in (
        "North: 8♣ Q♦",
        "Trumps: ♦",
        "West leads 6♣.",
        "East tries J♠.",
        "reconstructed",
        "Cards in the pack: 52, from two to ace",
    ):
        assert part in text
    assert "Север: 8♣ Д♦" in page.inner_text("#b").replace("\ufe0e", "")
    expect(page.locator("#a .dv-bar")).to_be_hidden()


def test_users_text_stays_text(show):
    text = '</script><u>"x"</u> &amp; {{ 1 }} {0}\n\n*y* 6♣'
    frames = [
        frame(view(["6♣", "7♣"]), note=text),
        frame(view(["", "7♣"], table=["6♣"]), text, instead={1: text[1:]}),
    ]
    typed = made_up(frames, [text, "B"], title=text, note=text, source=text)
    assert "\n" not in render(typed, anchor="a", rule_link=lambda rule: (text, text))
    page = show({"a": typed})
    go(page, "a", 1)
    assert page.locator("u").count() == 0
    expect(page.locator("#a .dv-title")).to_have_text(text + "\ufe0e")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_no_suit_on_the_page_can_turn_into_an_emoji(show):
    page = show(crowded() | {"a": story()})
    go(page, "jokers", 1)
    text = "".join(page.locator(".dv > :not(script, .dv-said)").all_text_contents())
    assert set(re.findall("[♠♣♥♦](.?)", text)) == {"\ufe0e"}


@pytest.mark.parametrize("scheme", ["default", "slate"])
def test_axe_finds_nothing(show, scheme):
    page = show(scheme=scheme)
    go(page, "a", 5)
    go(page, "b", 3)
    page.click("#b [data-do=text]")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


TRICK = """
game: krugovoy
seats: [W, N, E, S]
position:
  trump: ♦
  hands: {W: 6♣ A♣ 7♥, N: 8♣ Q♦ 9♠, E: K♣ 10♥ J♠, S: 7♣ 8♥ 6♠}
steps:
  - W lead 6♣
  - N beat 8♣
  - E beat K♣
  - refuse: S beat 7♣
  - S take
  - try: [W beat A♣, N beat Q♦, N lead 9♠]
  - W beat A♣
  - N beat Q♦
"""
FREE_TAKE = """
game: navalka
seats: [S, N]
position: {trump: ♦, hands: {S: 7♣ 9♠, N: 8♣ 6♥}}
steps: [S lead 7♣, N take]
"""
BOUT = """
game: s-par
seats: [N, S]
position:
  hands: {N: 7♠ 7♥ J♣, S: 9♠ 6♦ K♣}
  stock: 10♦
steps:
  - N lead 7♠ 7♥ J♣
  - S beat J♣ with K♣
  - S beat 7♠ with 9♠
  - S beat 7♥ with 6♦
"""


def narrated(text, lang, folder):
    path = folder / "replay.yaml"
    path.write_text(text, encoding="utf-8")
    return timeline(replays.verify(replays.load(path)), lang)


@pytest.mark.parametrize(("lang", "taker"), [("en", "South"), ("ru", "Юг")])
def test_the_sources_trick_is_drawn_from_its_replay(show, tmp_path, lang, taker):
    page = show({"a": narrated(TRICK, lang, tmp_path)})
    go(page, "a", 4)
    assert cards(page, "#a .dv-refused") == ["7♣"]
    page.click("#a [data-do=next]")
    assert page.inner_text("#a .dv-now").startswith(taker)
    assert cards(page, "#a .dv-moved[data-at=hands-3]") == ["6♣"]
    assert cards(page, "#a [data-at=table]") == ["8♣", "K♣"]
    page.click("#a [data-do=last]")
    assert cards(page, "#a [data-at=discard]") == [""] * 4
    assert cards(page, "#a [data-at=hands-1]") == ["9♠"]
    expect(page.locator("#a [data-area='1'] .dv-turn")).to_be_visible()


def test_in_a_bout_each_answer_lies_on_the_card_that_it_beat(show, tmp_path):
    page = show({"a": narrated(BOUT, "en", tmp_path)})
    go(page, "a", 3)
    left = {
        card: page.locator(f"[data-card='{card}']").bounding_box()["x"]
        for card in ("7♠", "9♠", "7♥", "J♣", "K♣")
    }
    assert sorted(left, key=left.get) == ["7♠", "9♠", "7♥", "J♣", "K♣"]
    assert cards(page, ".dv-beaten") == ["7♠", "J♣"]
    assert cards(page, "[data-at=stock]") == ["10♦"]
    expect(page.locator("[data-area='1']")).to_contain_text("defends")
    go(page, "a", 4)
    expect(page.locator(".dv-ribbon")).to_have_text("Game over")
    expect(page.locator("[data-area='0']")).to_contain_text("fool")
