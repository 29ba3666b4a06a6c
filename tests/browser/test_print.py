"""A game's page on paper: whole, and as a short sheet for the table."""

import re

import pytest

from durak.games import GAMES

CHROME = ".bar, .menu, .contents, .md-footer, .print-rules, .dv-bar"


@pytest.fixture
def page(browser):
    with browser.new_context(color_scheme="dark") as context:
        context.add_init_script("window.print = () => { window.printed = true; }")
        yield context.new_page()


def shown(page, selector):
    return page.locator(selector).locator("visible=true").count()


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize(("game", "lang"), [("krugovoy", "en"), ("podkidnoy", "ru")])
def test_the_sheet_has_every_rule_and_option_and_nothing_else(page, site_url, game, lang):
    page.goto(f"{site_url}{'ru/' * (lang == 'ru')}games/{game}/")
    page.locator(".print-rules").press("Enter")
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    text = squeezed(page.locator("body").inner_text())
    meanings = [meaning for option in GAMES[game].options for meaning in option.meanings.values()]
    for wanted in (GAMES[game].name, *(rule.text for rule in GAMES[game].rules), *meanings):
        assert squeezed(wanted[lang]) in text
    assert shown(page, f"{CHROME}, .dv, #deal, #history, #readings") == 0
    sheets = len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))
    assert 1 <= sheets <= {"krugovoy": 1, "podkidnoy": 3}[game]
    assert shown(page, "#history") == 1, "After printing, the page is whole again."


def test_the_whole_page_prints_in_black_with_examples_as_a_position_and_moves(page, site_url):
    page.goto(site_url + "games/krugovoy/")
    page.emulate_media(media="print")
    assert shown(page, CHROME) == 0
    assert shown(page, ".dv-position") == page.locator(".dv").count() > 0
    assert shown(page, ".dv-steps > li") == page.locator(".dv-steps > li").count()
    assert page.locator(".rule p").first.evaluate("(text) => getComputedStyle(text).color") == "rgb(0, 0, 0)"
