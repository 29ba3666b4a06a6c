"""A game's page on paper: whole, and as a short sheet for the table."""

import re

import pytest

from durak.games import GAMES
from durak.games.core.options import query
from durak.model.release import VERSION

CHROME = ".bar, .menu, .contents, .md-footer, .print-rules, .dv-bar, .rule__cite"


@pytest.fixture
def page(browser):
    with browser.new_context(color_scheme="dark") as context:
        context.add_init_script("window.print = () => { window.printed = true; }")
        yield context.new_page()


def shown(page, selector):
    return page.locator(selector).locator("visible=true").count()


def sheet_of(page, address):
    """The sheet's text, and how many sides of A4 it takes. A locator would load Playwright's helpers each time."""
    page.goto(address)
    assert page.evaluate("document.querySelector('.print-rules').click(), window.printed")
    page.emulate_media(media="print")
    text = page.evaluate("document.body.innerText")
    sides = len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))
    page.emulate_media(media="screen")
    return text, sides


def assert_states_just_the_rules_in_force(text, game, settings, lang):
    for rule in game.rules:
        assert (rule.as_in_force(settings).text[lang] in text) == rule.in_force(settings), (game.id, rule.id)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_game_s_sheet_is_one_side_with_every_rule_in_force_and_no_other(page, site_url, lang):
    page.set_viewport_size({"width": 360, "height": 740})  # A wide page would also lay out its table.
    for game in GAMES.values():
        text, sides = sheet_of(page, f"{site_url}{'ru/' * (lang == 'ru')}games/{game.id}/")
        assert sides == 1, game.id
        assert text.startswith(game.name[lang])
        assert text.count(VERSION) == text.splitlines()[-1].count(VERSION) == 1
        assert_states_just_the_rules_in_force(text, game, game.usual_settings, lang)
    assert shown(page, "#history") == 1 and page.locator(".sheet").count() == 0, "The page is whole again."


def test_the_sheet_is_the_same_from_a_desktop_as_from_a_phone_and_opens_by_keyboard(page, site_url):
    wide = sheet_of(page, site_url + "ru/games/podkidnoy/")
    page.set_viewport_size({"width": 360, "height": 740})
    assert sheet_of(page, site_url + "ru/games/podkidnoy/") == wide
    page.evaluate("window.printed = false")
    page.locator(".print-rules").press("Enter")
    assert page.evaluate("window.printed")


def test_the_sheet_follows_the_options_and_names_them(page, site_url):
    game, chosen = GAMES["perevodnoy"], {"throwers": "neighbours", "transfer": False, "jokers": "ace"}
    text, _ = sheet_of(page, f"{site_url}games/perevodnoy/{query(chosen)}#durak.endless")
    assert_states_just_the_rules_in_force(text, game, {**game.usual_settings, **chosen}, "en")
    named = [option.describe(chosen[option.name], "en") for option in game.options if option.name in chosen]
    assert "\n".join(["Your rules differ from the usual ones:", *named]) in text


def test_the_whole_page_prints_in_black_with_examples_as_a_position_and_moves(page, site_url):
    page.goto(site_url + "games/krugovoy/")
    page.locator(".one-table .dv-card").first.wait_for()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    in_force = page.locator(".dv:not([data-off] *)")
    assert shown(page, CHROME) == 0
    assert shown(page, ".dv-position") == in_force.count() > 0
    assert shown(page, ".dv-steps > li") == in_force.locator(".dv-steps > li").count()
    assert page.locator(".rule p").first.evaluate("(text) => getComputedStyle(text).color") == "rgb(0, 0, 0)"


def test_puzzles_print_as_positions_with_their_solutions_at_the_end(page, site_url):
    page.goto(site_url + "puzzles/")
    page.locator(".one-table .dv-stage").wait_for()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    posed, _, solved = page.locator(".md-content").inner_text().partition("\nSolutions\n")
    count = page.locator("figure.dv").count()
    assert shown(page, ".dv-position") == page.locator(".solutions h3").count() == count > 0
    assert shown(page, "figure.dv .dv-teaching") == 0
    assert "South leads the six of clubs" in solved.partition("2. Shithead")[0]
    assert "South leads the" not in posed
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator(".solutions").count() == 0
