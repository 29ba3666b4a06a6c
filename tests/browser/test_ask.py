"""The "your move" form and the lesson, played in Chromium."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browser.timelines import page_html
from durak.replays import parse, verify
from durak.site.content.examples import Example
from durak.site.pages.viewer import render

PAIRS = """\
game: perevodnoy
title: South passes it on
seats: [N, S]
position:
  trump: ♥
  hands: {N: 7♠ 7♣ 9♦ 10♦ J♦ Q♦, S: 7♦ 7♥ 8♠}
steps:
  - N lead 7♠ 7♣
  - S transfer 7♦ 7♥
  - N take
"""
SAME_SPOT = """.dv-ask { position: relative }
.dv-ask :is([data-do], [data-cards=""]) { position: absolute !important; top: 0; left: 0; z-index: 1 }"""
# Each part of the lesson: a card to pick, or None to go on, or a word.
LESSON = {
    "beat": [None, "J♠"],
    "trump": [None, "6♥"],
    "take": [None, "take"],
    "throw-in": ["7♣", None, "10♦", None],
    "end": [None, "10♣", "7♥", None],
}


@pytest.fixture
def visit(new_page, site_url):
    def open_page(address="start/", width=360, **context):
        page = new_page(viewport={"width": width, "height": 740}, **context)
        page.clock.install()
        page.goto(address if address.startswith("file:") else site_url + address)
        return page

    return open_page


def part(page, name):
    root = page.locator(f"#{name}")
    root.scroll_into_view_if_needed()
    expect(root).to_have_attribute("data-step", "0")
    return root


def pick(root, card, how="click"):
    getattr(root.locator(f'.dv-card[data-card="{card}"]'), how)(position={"x": 8, "y": 20})


def think(root):
    """A reader takes a moment over a new button. A tap that comes sooner is taken for half of a double one."""
    root.page.clock.fast_forward(500)


def told(root):
    return root.locator(".dv-steps > .dv-now")


@pytest.mark.parametrize(
    ("address", "how", "take", "right"),
    [("start/", "click", "Take", "Right."), ("ru/start/", "tap", "Взять", "Верно.")],
)
def test_the_lesson_plays_through_by_mouse_and_by_touch(visit, address, how, take, right):
    page = visit(address, has_touch=how == "tap")
    for name, picks in LESSON.items():
        root = part(page, f"lesson-{name}")
        for choice in picks:
            think(root)
            if choice is None:
                getattr(root.locator("[data-panel=on]"), how)()
                continue
            if choice == "take":
                getattr(root.get_by_role("button", name=take, exact=True), how)()
            else:
                pick(root, choice, how)
            expect(told(root).get_by_text(right, exact=True)).to_be_visible()
        expect(root.locator("[data-panel=restart]")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_lesson_plays_through_by_keyboard_alone(visit):
    page = visit(width=1100)
    for name, picks in LESSON.items():
        page.locator(f"#lesson-{name} .dv-stage").focus()
        for choice in picks:
            button = {None: "[data-panel=on]", "take": '[data-cards=""]'}.get(choice, f'[value="{choice}"]')
            wanted = page.locator(f"#lesson-{name} {button}:focus")
            for _ in range(12):
                if wanted.count():
                    break
                page.keyboard.press("Tab")
            assert wanted.count(), (name, choice)
            page.keyboard.press("Enter")
        expect(page.locator(f"#lesson-{name} [data-panel=restart]")).to_be_focused()


def test_a_forbidden_card_names_its_rule_and_the_answer_stays_hidden_until_asked_for(visit):
    page = visit()
    root = part(page, "lesson-beat")
    height = root.bounding_box()["height"]
    root.locator("[data-do=last]").click()
    expect(root).to_have_attribute("data-step", "1")
    expect(root.locator(".dv-said")).to_contain_text("Which of your cards")
    expect(root.locator(".dv-moves a:visible")).to_have_count(2)
    root.locator("[data-do=text]").click()
    expect(root.locator(".dv-steps > li:visible")).to_have_count(2)
    root.locator("[data-do=text]").click()
    pick(root, "7♠")
    expect(told(root)).to_contain_text("seven of spades is lower than the nine")
    expect(told(root).get_by_role("link")).to_have_attribute("href", "../games/durak/#common.beat")
    assert root.bounding_box()["height"] == height
    assert not Axe().run(page, context="#lesson-beat").response["violations"]
    root.get_by_role("button", name="Show me").click()
    expect(told(root)).to_contain_text("Same suit, higher card")
    expect(root.locator(".dv-right")).to_be_hidden()


def test_a_legal_but_wrong_move_is_played_out_and_then_asked_again(visit):
    root = part(visit(), "lesson-end")
    root.locator("[data-panel=on]").click()
    pick(root, "7♥")
    expect(told(root)).to_contain_text("Allowed")
    root.locator("[data-panel=on]").click(click_count=2)
    expect(told(root)).to_contain_text("That is a draw")
    think(root)
    root.get_by_role("button", name="Try again").click()
    expect(root).to_have_attribute("data-step", "1")


@pytest.mark.parametrize("how", ["mouse", "touch"])
def test_the_second_half_of_a_double_tap_does_not_press_the_button_that_came_next(visit, how):
    page = visit(has_touch=how == "touch")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    tap = page.touchscreen.tap if how == "touch" else page.mouse.click
    root = part(page, "lesson-take")
    # Whatever the words and their widths, each panel's first button is to lie on the same spot.
    page.add_style_tag(content=SAME_SPOT)
    root.locator(".dv-ask").scroll_into_view_if_needed()
    box = root.locator(".dv-ask").bounding_box()
    for step in ("1", "3"):  # "Next" gives way to "Take", and that to the last button.
        for _ in range(2):
            tap(box["x"] + 20, box["y"] + 20)
            page.clock.run_for(150)
        expect(root).to_have_attribute("data-step", step)
        think(root)


def test_play_through_runs_to_the_end_of_a_wrong_move_s_line_and_stops_there(visit):
    page = visit("start/#lesson-end-1")
    root = page.locator("#lesson-end")
    expect(root).to_have_attribute("data-step", "1")
    pick(root, "7♥")
    root.locator("[data-do=play]").click()
    page.clock.run_for(120_000)
    expect(root).to_have_attribute("data-panel", "again")
    expect(root.locator(".dv-ribbon")).to_contain_text("Game over")
    expect(root.get_by_role("button", name="Pause")).to_have_count(0)


def test_a_right_answer_is_taught_before_it_is_retold_and_leads_on_to_the_next_part(visit):
    page = visit("start/#lesson-beat-1")
    root = page.locator("#lesson-beat")
    expect(root).to_have_attribute("data-step", "1")
    pick(root, "J♠")
    expect(told(root)).to_contain_text(
        re.compile(r"Right\.\s+Same suit, higher card.*South beats the nine", re.DOTALL)
    )
    root.get_by_role("link", name="Next part").click()
    expect(page.locator("h2#trumps")).to_be_in_viewport()
    assert page.url.endswith("#trumps")


def test_a_link_to_a_later_step_passes_the_question(visit):
    expect(visit("start/#lesson-beat-4").locator("#lesson-beat")).to_have_attribute("data-step", "4")


@pytest.mark.parametrize("scripts", [False, True])
def test_without_scripts_and_in_print_it_is_an_ordinary_example(visit, scripts):
    page = visit(java_script_enabled=scripts)
    if scripts:
        part(page, "lesson-beat")
        page.emulate_media(media="print")
    expect(page.locator("#lesson-beat .dv-steps > li:visible")).to_have_count(7)
    expect(page.locator("#lesson-beat .dv-ask")).to_be_hidden()


def test_any_example_can_be_asked_with_targets_several_cards_and_its_title_veiled(visit, tmp_path):
    example = Example(tmp_path, verify(parse(PAIRS)))
    assert example.can_ask("S") and not example.can_ask("W")
    narrated, quiz = example.narrate("en", "S")
    viewer = render(narrated, anchor="a", rule_link=lambda r: (f"#{r}", r), quiz=quiz)
    (tmp_path / "a.html").write_text(page_html({}).replace("</h1>", "</h1>" + viewer), "utf-8")
    root = part(visit((tmp_path / "a.html").as_uri()), "a")
    expect(root.locator(".dv-title:visible")).to_have_text("Your move")
    root.locator("[data-panel=on]").click()
    pick(root, "8♠")
    root.locator('[data-cards="8♠"]', has_text="seven of clubs").click()
    expect(told(root)).to_contain_text("Not allowed")
    pick(root, "7♥")
    pick(root, "7♦")
    expect(root).to_have_attribute("data-step", "2")
    expect(root.locator(".dv-title:visible")).to_have_text("South passes it on")
