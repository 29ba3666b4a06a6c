"""Choosing options on a game's page."""

import json
import random
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from durak.games import GAMES
from durak.games.core.options import spell_value

# Makes each choice as a reader would, and gives what the page then says.
READ_UNDER = """(choices) => choices.map((choice) => {
  document.querySelector('.yours [data-reset]').click();
  for (const [name, value] of choice) document.querySelector(`[name=${name}][value="${value}"]`).click();
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.closest('[hidden]'));
  return {
    rules: Object.fromEntries(shown('.rule > h3').map((title) => [title.id, title.nextElementSibling.textContent])),
    minute: shown('.minute li').map((each) => each.textContent),
    numbers: shown('.rule__number').map((each) => each.textContent),
  };
})"""
WORDINGS_ARE_HERE = (
    "[...document.querySelectorAll('script[src*=wordings]')].every((script) => script.wordings)"
)
PODKIDNOY = "games/podkidnoy/"


@pytest.fixture
def visit(browser, site_url):
    contexts, errors = [], []

    def opened(path, **settings):
        contexts.append(browser.new_context(reduced_motion="reduce", **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(site_url + path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not errors


def radio(page, name, value):
    return page.locator(f"[name={name}][value='{value}']")


def rule(page, rule_id):
    return page.locator(f"[id='{rule_id}'] + p")


def query(page):
    return urlsplit(page.url).query


def playable_choice(game, rng):
    """Each option in turn takes a random value, unless that conflicts with those before it."""
    conflicts = [each for option in game.options for each in (*option.conflicts, *option.idle)]
    choice = dict(game.usual_settings)
    for option in game.options:
        tried = choice | {option.name: rng.choice(option.values)}
        if any(not any(each.arises(players, tried) for each in conflicts) for players in game.players):
            choice = tried
    return choice


def test_every_game_s_rules_and_minute_are_worded_for_the_options_chosen(visit, site_url):
    rng, page = random.Random(1), visit("")
    for game in (game for game in GAMES.values() if game.options):
        lang = rng.choice(("en", "ru"))
        page.goto(f"{site_url}{'ru/' * (lang == 'ru')}games/{game.id}/")
        page.locator("form.yours").dispatch_event(
            "focusin"
        )  # It fetches the other wordings, if there are any.
        page.wait_for_function(WORDINGS_ARE_HERE)
        choices = [playable_choice(game, rng) for _ in range(12)]
        spelt = [[(name, spell_value(value)) for name, value in choice.items()] for choice in choices]
        for choice, read in zip(choices, page.evaluate(READ_UNDER, spelt), strict=True):
            in_force = [rule for rule in game.rules if rule.in_force(choice)]
            assert read["rules"] == {rule.id: rule.under(choice).text[lang] for rule in in_force}, game.id
            assert read["minute"] == [gist.text.under(choice)[lang] for gist in game.gists(choice)]
            assert read["numbers"] == [f"{number + 1}." for number in range(len(read["numbers"]))]


def test_the_address_keeps_the_choice_through_back_reload_and_the_other_language(visit):
    page, requests = visit(PODKIDNOY), []
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_role("link", name="Do you play differently?").click()
    page.locator("#option-transfer").evaluate("option => option.scrollIntoView({block: 'center'})")
    entries, top = page.evaluate("history.length"), radio(page, "pack", 24).bounding_box()["y"]
    radio(page, "pack", 24).check()
    radio(page, "throwers", "neighbours").check()
    radio(page, "transfer", "true").check()
    assert radio(page, "pack", 24).bounding_box()["y"] == pytest.approx(top, abs=2)
    radio(page, "transfer", "false").check()
    assert (query(page), page.evaluate("history.length")) == ("throwers=neighbours&pack=24", entries)
    assert not any("/play/" in address for address in requests)

    page.go_back()
    expect(page).to_have_url(re.compile(r"\?throwers=neighbours&pack=24(?!#options)"))
    page.reload()
    expect(rule(page, "durak.throwers")).to_contain_text("two neighbours")
    expect(page.locator(".glance dd").nth(1)).to_have_text("24")
    expect(page.locator("#option-pack")).to_contain_text("at most 4 players")
    expect(page.locator(".yours-status__changed li")).to_contain_text(["two neighbours", "24, from nine"])

    page.locator(".bar__language").click()
    expect(rule(page, "durak.throwers")).to_contain_text("сосед")
    page.locator(".yours-status [data-reset]").click()
    expect(rule(page, "durak.throwers")).to_contain_text("все, кроме")
    expect(page.locator(".yours-status__changed")).to_be_hidden()
    assert query(page) == ""


def test_what_an_address_asks_in_vain_is_dropped_with_the_reason_in_words(visit):
    page = visit(PODKIDNOY + "?from=chat&pack=<b>&show_transfer=true&jokers=ACE&constructor=1&packs=1")
    assert query(page) == "from=chat&constructor=1&jokers=ace"
    ignored = page.locator(".yours-status__ignored li")
    expect(ignored).to_contain_text(["Cards in the pack There is no such choice", "allow transfers first"])
    expect(radio(page, "jokers", "ace")).to_be_visible()
    text = page.locator(".md-content").inner_text()
    assert not [
        option.name for option in GAMES["podkidnoy"].options if "_" in option.name and option.name in text
    ]


def test_a_choice_that_needs_another_says_so_and_goes_with_it(visit):
    page = visit(PODKIDNOY)
    show, why = radio(page, "show_transfer", "true"), page.locator("#option-show_transfer .yours-why")
    expect(show).to_be_hidden()
    page.locator(".yours summary").click()
    expect(show).to_be_disabled()
    expect(why).to_contain_text("allow transfers first")
    radio(page, "transfer", "true").check()
    show.check()
    expect(why).to_be_empty()
    expect(rule(page, "durak.show")).to_be_visible()
    radio(page, "transfer", "false").check()
    expect(show).not_to_be_checked()
    assert query(page) == ""


def test_declared_conflicts_bar_each_side_and_choose_the_players(visit, site_url):
    """No two options of today's games conflict, so the page is given two conflicts more."""
    more = [
        {
            "when": {"endless": ["true"], "jokers": ["any"]},
            "players": list(range(2, 13)),
            "reason": "They clash.",
        },
        {"when": {"first_bout_five": ["true"]}, "players": [2, 3, 5], "reason": "Four or six."},
    ]

    def add(route):
        body = route.fetch().text().replace('"conflicts": [', f'"conflicts": {json.dumps(more)[:-1]}, ')
        route.fulfill(content_type="text/html", body=body)

    page = visit("")
    page.route(re.compile(PODKIDNOY), add)
    page.goto(site_url + PODKIDNOY + "?jokers=any&endless=true")
    assert query(page) == "endless=true"
    expect(page.locator(".yours-status__ignored")).to_contain_text("They clash.")
    expect(radio(page, "jokers", "any")).to_be_disabled()
    radio(page, "endless", "false").check()
    radio(page, "jokers", "any").check()
    expect(radio(page, "endless", "true")).to_be_disabled()
    expect(page.locator("#option-endless")).to_contain_text("They clash.")
    radio(page, "first_bout_five", "true").check()
    expect(page.locator("#option-first_bout_five")).to_contain_text("Four or six.")
    for link in page.locator("a[data-with-options]").all():
        assert "first_bout_five=true&jokers=any&players=4" in link.get_attribute("href")


def test_a_named_set_replaces_the_choice_and_is_ticked_while_it_holds(visit):
    page = visit(PODKIDNOY + "?pack=52")
    named = page.get_by_label("The source at its word")
    named.check()
    assert query(page) == "after_take=none&add_ranks=defence"
    radio(page, "pack", 24).check()
    expect(named).not_to_be_checked()
    radio(page, "pack", 36).check()
    named.uncheck()
    assert query(page) == ""


@pytest.mark.parametrize("scripts", [True, False])
def test_a_link_to_a_rule_that_is_not_in_force_shows_it_and_leads_to_its_option(visit, scripts):
    page = visit(PODKIDNOY + "#durak.endless", java_script_enabled=scripts)
    expect(rule(page, "durak.endless")).to_be_in_viewport()
    expect(rule(page, "durak.transfer")).to_be_hidden()
    expect(rule(page, "durak.throwers")).to_contain_text("Everyone but the defender", use_inner_text=True)
    page.locator(".rule__off:visible a").click()
    expect(radio(page, "endless", "false")).to_be_in_viewport()
    expect(radio(page, "endless", "false")).to_be_checked()
    page.locator("#option-jokers").get_by_role("link", name="example").nth(2).click()
    expect(page.locator("#joker-ace")).to_be_in_viewport()


def test_play_and_the_referee_start_from_the_choice_and_lead_back_to_it(visit, site_dir):
    if not (site_dir / "assets/play/runtime.json").exists():
        pytest.skip("The site was built without Pyodide: install npm.")
    page = visit(PODKIDNOY + "?throwers=neighbours&pack=24")
    page.get_by_role("link", name="Ask the referee").click()
    expect(page.locator("textarea")).to_have_value(
        "game: podkidnoy\noptions: {throwers: neighbours, pack: 24}\n"
    )
    page.go_back()
    page.locator(".pl-this a").click()
    expect(page.locator(".pl-changes li:visible")).to_contain_text(["two neighbours", "24, from nine"])
    page.locator(".pl-options summary:visible").click()
    page.locator("[data-option=transfer]:visible").select_option("true")
    page.reload()
    page.locator(".pl-summary a:visible").click()
    expect(rule(page, "durak.transfer")).to_be_visible()
    assert query(page) == "throwers=neighbours&transfer=true&pack=24"
