"""A page's one table, and the address as the reader's place."""

import re

import pytest
from playwright.sync_api import expect

PHONE, DESKTOP = {"width": 390, "height": 720}, {"width": 1366, "height": 900}
GAME = "games/podkidnoy/"
both_screens = pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])


@pytest.fixture
def visit(new_page, site_url):
    def open_page(address, screen, **context):
        page = new_page(viewport=screen, **context)
        page.goto(address if "://" in address else site_url + address)
        return page

    return open_page


def link_to(page, example):
    return page.locator(f".examples > a[href='#{example}']")


def read(page, anchor):
    """Scroll, as a wheel would, until the heading is a little way down the screen."""
    page.locator(f"[id='{anchor}']").evaluate("each => scrollBy(0, each.getBoundingClientRect().top - 220)")


def expect_on_table(page, example, step=0):
    shown = page.locator(".dv:visible")
    expect(shown).to_have_id(example)
    expect(shown).to_have_attribute("data-step", str(step))
    for part in (".dv-table", ".dv-steps > .dv-now"):
        expect(shown.locator(part)).to_be_in_viewport(ratio=0.99)


def test_beside_the_rules_the_table_keeps_its_place_and_shows_the_rule_being_read(visit):
    page = visit(GAME, DESKTOP)
    expect_on_table(page, "first-bout")
    entries, places = page.evaluate("history.length"), set()
    for rule, example in [("durak.limit", "six-cards"), ("bout.refill", "drawing"), ("bout.lead", "leads")]:
        read(page, rule)
        expect_on_table(page, example)
        page.wait_for_url(f"**/#{rule}")
        table, text = (
            page.locator(".dv:visible").bounding_box(),
            page.locator(".rule:has(.one-table)").bounding_box(),
        )
        assert table["x"] > text["x"] + text["width"]
        places.add((table["x"], table["y"]))
    assert len(places) == 1 and page.evaluate("history.length") == entries


def test_what_the_reader_chose_stays_on_the_table_until_it_leaves_the_screen(visit):
    page = visit(GAME + "#bout.lead", DESKTOP)
    expect_on_table(page, "leads")
    link_to(page, "short-hand").click()
    expect_on_table(page, "short-hand")
    read(page, "durak.throw-in")
    page.locator("#short-hand [data-do=next]").click()
    expect_on_table(page, "short-hand", 1)
    page.locator("[id='bout.take']").click()
    expect_on_table(page, "taking")
    read(page, "deal")
    expect_on_table(page, "whole-deal")


def test_on_a_phone_one_example_at_a_time_opens_under_its_rule(visit):
    page = visit(GAME, PHONE)
    assert page.locator(".dv:visible").count() == 0
    for rule, example in [("bout.lead", "leads"), ("durak.limit", "short-hand")]:
        link_to(page, example).press("Enter")
        expect_on_table(page, example)
        expect(page.locator(f".rule:has([id='{rule}']) .dv:visible")).to_have_id(example)
        assert page.url.endswith(f"#{example}-0")
    expect(page.locator("[aria-expanded=true]")).to_have_count(1)
    page.get_by_role("button", name="Close the example").click()
    expect(link_to(page, "short-hand")).to_be_focused()
    assert page.locator(".dv:visible").count() == 0 and page.url.endswith("#durak.limit")


def test_a_double_tap_opens_an_example_and_does_nothing_more(visit):
    page = visit(GAME + "#durak.limit", PHONE)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    box = link_to(page, "six-cards").bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 20, box["y"] + 10)
        expect_on_table(page, "six-cards")


@both_screens
def test_back_reload_a_copied_address_and_the_other_language_return_to_the_step(visit, site_url, screen):
    page = visit(GAME + "?pack=24", screen)
    entries = page.evaluate("history.length")
    link_to(page, "leads").click()
    expect_on_table(page, "leads")
    link_to(page, "six-cards").press("Enter")
    page.locator("#six-cards .dv-bar input").fill("7")
    place = f"{GAME}?pack=24#six-cards-7"
    assert page.url == site_url + place and page.evaluate("history.length") == entries
    for follow in ("#six-cards-7 .dv-rules a", ".minute li:visible a"):  # A rule nearby, and one far away.
        page.locator(follow).first.dispatch_event("click")
        assert "six-cards" not in page.url
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        page.go_back()
        expect_on_table(page, "six-cards", 7)
    page.reload()
    expect_on_table(page, "six-cards", 7)
    expect_on_table(visit(page.url, screen), "six-cards", 7)
    page.locator(".bar__language").click()
    page.wait_for_url(f"{site_url}ru/{place}")
    expect_on_table(page, "six-cards", 7)


def test_back_from_a_rule_s_page_returns_to_the_dispute_s_step(visit):
    page = visit("disputes/#dispute-how-many-2", PHONE)
    page.locator("#dispute-how-many [data-do=next]").click()
    page.locator("#dispute-how-many-3 .dv-rules a").first.click()
    page.wait_for_url("**/games/podkidnoy/#*")
    page.go_back()
    expect_on_table(page, "dispute-how-many", 3)


def test_the_other_language_opens_at_the_section_that_was_being_read(visit, site_url):
    page = visit("manual/architecture/#layers", PHONE)
    read(page, "checks")
    page.mouse.wheel(0, 60)
    page.wait_for_function("checks.getBoundingClientRect().top < 200")
    page.locator(".bar__language").click()
    page.wait_for_url(site_url + "ru/manual/architecture/#checks")


@both_screens
def test_an_address_reaches_an_example_whose_rule_is_folded_or_not_in_force(visit, screen):
    page = visit(GAME + "#leads-1", screen)
    expect_on_table(page, "leads", 1)
    for example in ("slips", "spades"):
        page.evaluate("id => { location.hash = id }", f"{example}-2")
        expect_on_table(page, example, 2)


def test_an_option_s_example_opens_by_the_option_and_reload_finds_it_there(visit):
    page = visit(GAME + "#options", PHONE)
    page.locator(".yours a[href='#neighbours']").click()
    for _ in range(2):
        expect_on_table(page, "neighbours")
        expect(page.locator("#option-throwers .dv")).to_be_visible()
        page.reload()


def test_the_table_prefers_the_reader_s_options_and_says_how_its_example_differs(visit):
    page = visit(GAME + "?throwers=neighbours#durak.throwers", DESKTOP)
    expect_on_table(page, "neighbours")
    link_to(page, "everyone").click()
    expect(page.locator("#everyone .dv-options")).to_contain_text("everyone but the defender")
    page.locator(".yours-status [data-reset]").dispatch_event("click")
    expect(page.locator("#everyone .dv-options")).to_be_hidden()


def test_sources_readings_and_the_manners_wait_to_be_asked_for(visit):
    page = visit(GAME, DESKTOP)
    assert page.locator(".rule .badge:visible, .readings:visible, .manners .rule:visible").count() == 0
    assert page.locator(".manners").bounding_box()["height"] < 40
    rule = page.locator(".rule:has([id='durak.limit'])")
    rule.get_by_text("More", exact=True).click()
    rule.get_by_role("link", name=re.compile(r"Reading \d")).first.click()
    expect(page.locator("[id='reading-durak.limit']")).to_be_in_viewport()
    page.evaluate("location.hash = 'common.held'")
    expect(page.locator("[id='common.held']")).to_be_in_viewport()


def test_without_scripts_an_example_is_folded_text(visit):
    page = visit(GAME, PHONE, java_script_enabled=False)
    expect(page.locator("#six-cards")).to_be_hidden()
    page.get_by_text("Example: Six cards and no more").click()
    expect(page.locator("#six-cards .dv-position")).to_be_visible()
    expect(page.locator("#six-cards li:visible")).to_have_count(11)


def test_an_example_whose_table_does_not_load_is_text_and_can_be_tried_again(visit):
    page = visit(GAME, PHONE)
    page.route("**/assets/examples/**", lambda route: route.abort(), times=1)
    link_to(page, "six-cards").press("Enter")
    expect(page.get_by_text("The table did not load")).to_be_visible()
    expect(page.locator("#six-cards li:visible")).to_have_count(11)
    for _ in range(2):
        link_to(page, "six-cards").press("Enter")
    expect_on_table(page, "six-cards")
    expect(page.get_by_text("The table did not load")).to_be_hidden()


def test_the_table_works_from_files(visit, site_dir):
    page = visit(f"{site_dir.as_uri()}/ru/{GAME}index.html#six-cards-7", DESKTOP)
    expect_on_table(page, "six-cards", 7)
    expect(page.locator("#six-cards")).to_contain_text("Козырь")
