"""From a name that people know to the rules worded for it."""

import pytest
from playwright.sync_api import expect

NAMES = [
    ("Northern", "северный", "trump_card=hidden"),
    ("with a hidden trump", "потайной козырь", "trump_card=hidden"),
    ("dorozhny", "дорожный", "deal=all"),
    ("chukotsky", "чукотский", "deal=no-stock"),
    ("beskozyrny", "бескозырный", "trump_card=none"),
    ("two against two", "пара на пару", "teams=true"),
]


@pytest.mark.parametrize(("prefix", "column"), [("", 0), ("ru/", 1)])
def test_search_and_the_quiz_lead_from_a_name_to_the_page_with_its_options(
    new_page, site_url, prefix, column
):
    page = new_page()
    page.goto(f"{site_url}{prefix}which-game/")
    listed = page.locator(".known-sets a").evaluate_all("links => links.map((link) => link.href)")
    game = f"{site_url}{prefix}games/podkidnoy/?"
    assert sorted(listed) == sorted({game + options for *_, options in NAMES})
    page.locator(".bar__search").click()
    for row in NAMES:
        page.locator(".search input").fill(row[column])
        expect(page.locator(".search li a").first).to_have_attribute("href", game + row[2])
    page.locator(".search li a").first.click()
    expect(page.locator("[data-set=two-against-two]")).to_be_checked()
    expect(page.locator(".minute")).to_contain_text(("Two sides play", "Играют две команды")[column])
    expect(page.locator(".name-notes")).to_contain_text(("Komi", "Коми")[column])


def test_without_its_wordings_the_page_keeps_the_usual_rules_and_says_so_until_they_come(new_page, site_url):
    page = new_page()
    page.route("**/*.wordings.js*", lambda route: route.abort())
    page.goto(site_url + "games/podkidnoy/?trump_card=none")
    expect(page.locator(".yours-status__ignored")).to_contain_text("could not be loaded")
    expect(page.locator("[data-set=no-trumps]")).not_to_be_checked()
    page.unroute("**/*.wordings.js*")
    page.locator("[data-set=no-trumps]").check()
    expect(page.locator(".minute")).to_contain_text("there are no trumps")
    expect(page.locator(".yours__unloaded")).to_be_hidden()
