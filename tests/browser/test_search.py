"""Search, as a reader uses it."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from durak.games import GAMES

PREFIX = {"en": "", "ru": "ru/"}
ASK = """async (query) => {
  const input = document.querySelector('.search input');
  input.value = query;
  await input.oninput();
  return [...document.querySelectorAll('.search li a')].map((link) => link.href);
}"""


@pytest.fixture(scope="module")
def dialogs(browser, site_url):
    """A home page in each language, with search open."""
    with browser.new_context() as context:
        pages = {lang: context.new_page() for lang in PREFIX}
        for lang, page in pages.items():
            page.goto(site_url + PREFIX[lang])
            page.locator(".bar__search").click()
            page.evaluate(ASK, "")
        yield pages


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.mark.parametrize(
    ("query", "text", "found"),
    [
        *(("козырь", form, True) for form in ("козыря", "козырей", "козырями", "козырной")),
        *(("шестерка", form, True) for form in ("шестёрка", "шестёрок", "Шестёркой")),
        ("шестёрку", "шестерки", True),
        ("ничья", "ничьей", True),
        ("тузы", "туза", True),
        ("подкидывать", "подкидывают", True),
        ("kozyr", "козырь", True),
        ("trumps", "trump", True),
        ("taking", "takes", True),
        ("passes", "pass", True),
        ("козырь", "король", False),
        ("шестерка", "семёрка", False),
        ("козырь туз", "козырь", False),
    ],
)
def test_a_word_finds_its_other_forms_and_no_other_word(dialogs, query, text, found):
    pages = [{"url": "", "title": "", "names": [], "passages": [["a", "", text]]}]
    count = "([pages, query]) => DurakMatch(pages)(query).results.length"
    assert dialogs["ru"].evaluate(count, [pages, query]) == found


@pytest.mark.parametrize("lang", PREFIX)
def test_a_game_is_found_under_each_of_its_names_in_either_language(dialogs, site_url, lang):
    names = {
        game.id: {game.id, *(name[each].lower() for name in (game.name, *game.aliases) for each in PREFIX)}
        for game in GAMES.values()
    }
    for game, own in names.items():
        for name in own:
            bearers = sum(name in each for each in names.values())
            first = dialogs[lang].evaluate(ASK, name)[:bearers]
            assert f"{site_url}{PREFIX[lang]}games/{game}/" in first, name


@pytest.mark.parametrize("lang", PREFIX)
@pytest.mark.parametrize(
    ("query", "game"),
    [("podkidnoj", "podkidnoy"), ("perevodnoi durak", "perevodnoy"), ("svoji kozyri", "svoi-kozyri")],
)
def test_a_game_is_found_in_any_latin_spelling(dialogs, site_url, lang, query, game):
    assert dialogs[lang].evaluate(ASK, query)[0] == f"{site_url}{PREFIX[lang]}games/{game}/"


@pytest.mark.parametrize(("lang", "query"), [("en", "round bottom card"), ("ru", "круговой нижняя карта")])
def test_a_game_s_name_and_some_words_lead_to_its_rule(dialogs, site_url, lang, query):
    assert f"{site_url}{PREFIX[lang]}games/krugovoy/#krugovoy.take" in dialogs[lang].evaluate(ASK, query)[:3]


@pytest.mark.parametrize("lang", PREFIX)
def test_results_stay_in_the_page_s_language(dialogs, site_url, lang):
    links = dialogs[lang].evaluate(ASK, "durak") + dialogs[lang].evaluate(ASK, "дурак")
    assert {link.startswith(site_url + "ru/") for link in links} == {lang == "ru"}


@pytest.mark.parametrize("query", ["zzzzqq", "<img src=x>", "(((", "\\", "__proto__"])
def test_nonsense_finds_nothing_and_says_so(dialogs, query):
    assert dialogs["en"].evaluate(ASK, query) == []
    assert "Nothing found" in dialogs["en"].locator(".search [role=status]").inner_text()


@pytest.mark.parametrize("lang", PREFIX)
def test_the_index_has_each_rule_at_its_anchor_and_no_replay(site_dir, lang):
    script = (site_dir / f"search/{lang}.js").read_text()
    pages = {page["url"]: page for page in json.loads(script.partition("=")[2].rstrip(";\n"))}
    passages = {anchor: text for anchor, _, text in pages[f"{PREFIX[lang]}games/krugovoy/"]["passages"]}
    for rule in GAMES["krugovoy"].rules:
        assert rule.text[lang].split() == passages[rule.id].split()[: len(rule.text[lang].split())]
    built = (site_dir / PREFIX[lang] / "games/krugovoy/index.html").read_text()
    prompt = re.search(r'dv-prompt">([^<]+)', built)[1]
    for replay_data in ("data-parts", prompt):
        assert replay_data in built and replay_data not in script


def test_search_loads_when_opened_and_works_by_keyboard(page, site_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url.removeprefix(site_url)))
    page.goto(site_url + "ru/manual/architecture/")
    assert not any(path.startswith("search/") for path in requests)
    page.keyboard.press("/")
    page.keyboard.type("козырь")
    page.wait_for_selector(".search li mark")
    assert [path for path in requests if path.startswith("search/")] == ["search/ru.js"]
    for scheme in ("default", "slate"):
        page.evaluate("(scheme) => document.body.dataset.mdColorScheme = scheme", scheme)
        assert Axe().run(page, ".search").response["violations"] == []
    page.keyboard.press("Escape")
    assert not page.locator(".search").is_visible()
    page.locator(".bar__search").press("Enter")
    second = page.evaluate(ASK, "козырь")[1]
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url(second)


def test_an_index_that_fails_to_load_is_reported_and_tried_again(page, site_url):
    page.route("**/search/en.js", lambda route: route.abort(), times=1)
    page.goto(site_url + "manual/architecture/")
    page.keyboard.press("/")
    page.get_by_text("Search did not load").wait_for()
    assert page.evaluate(ASK, "nakladka")[0] == site_url + "games/nakladka/"
