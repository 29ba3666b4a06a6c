"""The table of games, the side-by-side comparison, the quiz and the family tree."""

import pytest
from playwright.sync_api import expect

from durak.games import GAMES
from durak.model.text import Message
from durak.site.pages.compare import POINTS, describe


@pytest.fixture
def page(browser):
    page = browser.new_page()
    yield page
    page.close()


def test_the_table_filters_by_the_number_of_players(page, site_url):
    page.goto(site_url + "compare/")
    page.get_by_label("Number of players").select_option("9")
    expect(page.locator(".cmp-all tbody th:visible")).to_have_text(
        ["Nakladka", "Whole-pack Durak", "Modern Durak", "Throw-in Durak", "Transfer Durak", "Redudu"]
    )


def test_two_games_side_by_side_show_only_their_differences(page, site_url):
    page.goto(site_url + "ru/compare/?a=podkidnoy&b=perevodnoy")
    rows = page.locator(".cmp-pair tbody th")
    expect(rows).to_have_text(["Перевод"])
    page.get_by_label("Вторая игра").select_option("durak")
    expect(rows).to_have_text(["Подкидывание", "Подкидывание вдогонку"])
    assert "b=durak" in page.url


def test_true_answers_lead_to_each_game_alone(page, site_url):
    page.goto(site_url + "which-game/")
    asked = {Message(f"compare-question.{point}").en: point for point in POINTS}
    for game in GAMES.values():
        facts = describe(game, "en")["facts"]
        while point := asked.get(page.locator(".cmp-quiz h2").inner_text()):
            page.get_by_role("button", name=facts[point], exact=True).dispatch_event("click")
        expect(page.locator(".cmp-found a")).to_have_text([game.name.en])
        page.get_by_role("button", name="Start again").dispatch_event("click")


def test_a_remembered_option_finds_its_game_by_keyboard(page, site_url):
    page.goto(site_url + "which-game/")
    for answer in ("beat the top card, then add", "the whole pack", "the top card, or everything"):
        page.get_by_role("button", name=answer).press("Enter")
        expect(page.locator(".cmp-quiz h2")).to_be_focused()
    expect(page.locator(".cmp-found")).to_contain_text(["Navalka (with one of its options)"])


def test_the_tree_has_every_game_and_marks_as_descent_only_what_a_source_states(page, site_url):
    page.goto(site_url + "compare/")
    expect(page.locator(".cmp-node")).to_have_count(len(GAMES))
    expect(page.locator(".cmp-stated > .cmp-node a")).to_have_text(
        ["Round Durak", "Throw-in Durak", "Transfer Durak", "Redudu"]
    )
