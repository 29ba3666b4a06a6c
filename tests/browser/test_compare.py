"""The table of games, the side-by-side comparison, the quiz and the family tree."""

import pytest
from playwright.sync_api import expect

from durak.games import GAMES
from durak.model.text import Message
from durak.site.pages.compare import ASKED
from durak.site.pages.profiles import usual_answers

PHONE = {"width": 320, "height": 740}
#: Answers for each game in turn, and gives the games found and the most choices that a question had.
ANSWER_TRULY = """(games) => games.map((answers) => {
  const all = (selector) => [...document.querySelectorAll(`.cmp-quiz ${selector}`)];
  let most = 0;
  for (let choices; (choices = all(".cmp-choices button")).length; ) {
    most = Math.max(most, choices.length);
    choices.find((choice) => choice.textContent === answers[all("h2")[0].textContent]).click();
  }
  const found = all(".cmp-found a").map((link) => link.textContent + link.search);
  all("button").at(-1).click();
  return [found, most];
})"""


@pytest.fixture
def page(new_page):
    return new_page(viewport=PHONE)


def answer(page, *choices):
    for choice in choices:
        page.get_by_role("button", name=choice, exact=True).press("Enter")
        expect(page.locator(".cmp-quiz h2")).to_be_focused()


def test_filters_and_chosen_games_last_through_back_a_reload_and_the_other_language(page, site_url):
    page.goto(site_url + "compare/?a=podkidnoy&b=perevodnoy&family=unheard-of#side-by-side")
    differences, listed = page.locator(".cmp-pair tbody th"), page.locator("[data-game] a:visible")
    expect(differences).to_have_text(["Transfer"])
    page.get_by_label("Add a game").select_option("durak")
    expect(differences).to_have_text(["Throwing in", "Throwing in after a take", "Transfer"])
    page.get_by_label("Number of players").select_option("9")
    expect(listed).to_have_text(
        ["Nakladka", "Whole-pack Durak", "Modern Durak", "Throw-in Durak", "Transfer Durak", "Redudu"]
    )
    page.get_by_text("More filters").click()
    page.locator("[name=transfer]").select_option(label="yes, even a throw-in")
    page.get_by_label("Show each game in detail").check()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.locator(".bar__language").click()
    expect(listed).to_have_text(["Редуду"])
    page.go_back()
    page.reload()
    expect(listed).to_have_text(["Redudu"])
    expect(page.get_by_role("cell", name="yes, even a throw-in")).to_be_visible()
    page.get_by_label("Remove Transfer Durak").click()
    expect(differences).to_have_text(["Throwing in", "Throwing in after a take"])
    assert "a=podkidnoy&b=durak#" in page.url
    assert "players=9" in page.url
    page.locator("select[name=pack]").select_option("24")
    expect(page.get_by_text("No game fits")).to_be_visible()
    page.get_by_role("button", name="Clear the filters").click()
    expect(listed).to_have_count(len(GAMES))


def test_a_released_address_compares_what_the_games_do_from_a_file_too(page, site_dir):
    address = (site_dir / "compare" / "index.html").as_uri()
    page.goto(address + "?a=podkidnoy&b=redudu#side-by-side")
    for point, redudu in (("Jokers", "yes"), ("Transfer", "yes, even a throw-in")):
        row = page.locator(f".cmp-pair tbody tr:has(th:text-is('{point}')) td")
        expect(row).to_have_text(["no, unless agreed", redudu])
    expect(page.locator(".cmp-shared")).to_contain_text("Epaulettes: yes")
    page.get_by_label("Game 2").select_option("s-par")
    assert page.url == address + "?a=podkidnoy&b=s-par#side-by-side"
    page.goto(address + "?a=redudu&b=redudu&c=unheard-of")
    expect(page.locator(".cmp-pair thead a")).to_have_text(["Redudu", "Throw-in Durak"])


def test_without_scripts_the_table_has_every_game_and_its_details(new_page, site_url):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    page.goto(site_url + "compare/")
    expect(page.locator("[data-game]:visible")).to_have_count(len(GAMES))
    expect(page.locator(".cmp-all select:visible, .cmp-pair select:visible")).to_have_count(0)
    page.get_by_label("Show each game in detail").check()
    expect(page.get_by_role("cell", name="yes, even a throw-in")).to_be_visible()


def test_true_answers_lead_to_each_game_alone_through_short_lists_of_choices(page, site_url):
    page.goto(site_url + "which-game/")
    answers = [
        {Message(f"compare-question.{point}").en: usual_answers(game)[point].en for point in ASKED}
        for game in GAMES.values()
    ]
    found, choices = zip(*page.evaluate(ANSWER_TRULY, answers), strict=True)
    assert list(found) == [[game.name.en] for game in GAMES.values()]
    assert max(choices) <= 9


def test_a_double_tap_answers_once_and_answers_are_shown_and_kept(page, site_url):
    page.goto(site_url + "which-game/?transfer=constructor&stray=1")
    page.get_by_role("button", name="beat the top card, then add").dblclick()
    given = page.locator(".cmp-answers b")
    expect(given).to_have_text(["beat the top card, then add one for the next player"])
    answer(page, "I don't remember")
    page.locator(".bar__language").click()
    expect(given).to_have_text(["бьют верхнюю карту и кладут соседу ещё одну", "Не помню"])
    page.go_back()
    page.reload()
    expect(given).to_have_count(2)
    page.go_back()
    expect(page.locator(".cmp-quiz h2")).to_have_text("What was dealt?")
    page.get_by_label("Change: How did you defend?").press("Enter")
    expect(given).to_have_count(0)


def test_one_card_no_transfer_and_the_whole_pack_lead_to_throw_in_durak_with_that_deal(page, site_url):
    page.goto(site_url + "which-game/?answer=answer-bout&deal=deal-whole-pack&lead=lead-one-card")
    answer(page, "anyone may", "no")
    expect(page.locator(".cmp-quiz .cmp-result")).not_to_contain_text("Transfer Durak")
    answer(page, "yes, up to the limit for a bout")
    expect(page.locator(".cmp-found")).to_contain_text(["Throw-in Durak (with house rules"])
    expect(page.locator(".cmp-found a")).to_have_attribute("href", "../games/podkidnoy/?deal=all")


def test_the_tree_has_every_game_and_marks_as_descent_only_what_a_source_states(page, site_url):
    page.goto(site_url + "compare/")
    expect(page.locator(".cmp-node a, .cmp-apart a")).to_have_count(len(GAMES))
    expect(page.locator(".cmp-apart")).to_contain_text("Mudak")  # It only looks like Shithead.
    expect(page.locator(".cmp-alike")).to_contain_text("Mudak · Shithead")
    expect(page.locator(".cmp-stated > .cmp-node a")).to_have_text(
        ["Round Durak", "Besicovitch's Game", "Throw-in Durak", "Transfer Durak", "Redudu", "Shithead"]
    )
    expect(page.locator(".cmp-related > .cmp-node a")).to_have_text(["Panjpar", "Paskahousu"])


def test_games_are_listed_and_filtered_by_country(page, site_url):
    page.goto(site_url + "compare/?land=nordic")
    expect(page.locator("[data-game] a:visible")).to_have_text(["Shithead"])
    expect(page.locator(".cmp-lands a")).to_have_count(len(GAMES))
    first, last = page.locator(".cmp-lands section").first, page.locator(".cmp-lands section").last
    expect(first.locator("h3")).to_have_text("Russia")
    expect(first.locator("li", has_text="Throw-in Durak")).to_contain_text("1940")
    expect(first.locator("li").last).to_contain_text("Navalka")
    expect(first.locator("li").last).to_contain_text("no date known")
    expect(last.locator("h3, a")).to_have_text(["Country not known", "Mudak"])
