"""Search, as a reader uses it."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from durak.games import GAMES

PREFIX = {"en": "", "ru": "ru/"}
QUERIES = [
    line.split(" | ")
    for line in Path(__file__).with_name("search_queries.txt").read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
]
ASK = """async (query) => {
  const input = document.querySelector('.search input');
  input.value = query;
  await input.oninput();
  return [...document.querySelectorAll('.search li a')].map((link) => link.href);
}"""
FIRST_HITS = """(queries) => {
  window.finder ??= new DurakSearch.Finder(DurakIndex);
  const place = ({page, passage}) => `${page.url}#${passage[0]}`;
  return queries.map((query) => finder.find(query).hits.slice(0, 3).map(place));
}"""


@pytest.fixture(scope="module")
def dialogs(browser, site_url):
    """A light page in each language, with search open."""
    with browser.new_context() as context:
        pages = {lang: context.new_page() for lang in PREFIX}
        for lang, page in pages.items():
            page.goto(f"{site_url}{PREFIX[lang]}manual/architecture/")
            page.locator(".bar__search").click()
            page.evaluate(ASK, "")
        yield pages


@pytest.fixture
def page(new_page):
    return new_page(viewport={"width": 390, "height": 720})


@pytest.mark.parametrize("lang", PREFIX)
def test_plain_queries_lead_to_what_a_player_wants(dialogs, lang):
    wanted = {query: places.split(" or ") for each, query, places in QUERIES if each == lang}
    found = dict(zip(wanted, dialogs[lang].evaluate(FIRST_HITS, list(wanted)), strict=True))

    def serves(hit, place):
        return PREFIX[lang] + place in (hit, hit.partition("#")[0])

    missed = {
        query: hits
        for query, hits in found.items()
        if not (hits and any(serves(hits[0], place) for place in wanted[query]))
    }
    assert len(found) >= 30 and missed == {}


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
        ("казырь", "козыря", True),
        ("tarnsfer", "transfer", True),
        ("deck", "packs", True),
        ("trumps", "trump", True),
        ("taking", "takes", True),
        ("passes", "pass", True),
        ("козырь", "король", False),
        ("шестерка", "семёрка", False),
        ("козырь туз", "козырь", False),
    ],
)
def test_a_word_finds_its_other_forms_and_no_other_word(dialogs, query, text, found):
    pages = [{"url": "", "title": "", "names": [], "weight": 1, "passages": [["a", "", text, 1, ""]]}]
    count = "([pages, query]) => new DurakSearch.Finder({...DurakIndex, pages}).find(query).hits.length"
    assert dialogs["en" if text.isascii() else "ru"].evaluate(count, [pages, query]) == found


@pytest.mark.parametrize("lang", PREFIX)
def test_a_game_is_found_under_each_of_its_names_in_either_language(dialogs, lang):
    bearers = defaultdict(set)
    for game in GAMES.values():
        for name in (game.id, *(name[each] for name in (game.name, *game.aliases) for each in PREFIX)):
            bearers[name.lower()].add(f"{PREFIX[lang]}games/{game.id}/#")
    found = zip(bearers.items(), dialogs[lang].evaluate(FIRST_HITS, list(bearers)), strict=True)
    assert {name: hits for (name, pages), hits in found if set(hits[: len(pages)]) != pages} == {}


@pytest.mark.parametrize(("lang", "query"), [("en", "round bottom card"), ("ru", "круговой нижняя карта")])
def test_a_game_s_name_and_some_words_lead_to_its_rule(dialogs, site_url, lang, query):
    assert f"{site_url}{PREFIX[lang]}games/krugovoy/#krugovoy.take" in dialogs[lang].evaluate(ASK, query)[:3]


@pytest.mark.parametrize("lang", PREFIX)
def test_results_stay_in_the_page_s_language(dialogs, site_url, lang):
    links = dialogs[lang].evaluate(ASK, "durak") + dialogs[lang].evaluate(ASK, "дурак")
    assert {link.startswith(site_url + "ru/") for link in links} == {lang == "ru"}


@pytest.mark.parametrize(
    "query", ["zzzzqq", "<img src=x>", "(((", "\\", "__proto__", pytest.param("ъ" * 5000, id="long")]
)
def test_nonsense_finds_nothing_and_says_so(dialogs, query):
    assert dialogs["en"].evaluate(ASK, query) == []
    assert "Nothing found" in dialogs["en"].locator(".search [role=status]").inner_text()


@pytest.mark.parametrize("lang", PREFIX)
def test_the_index_has_each_rule_at_its_anchor_and_no_replay(site_dir, lang):
    script = (site_dir / f"search/{lang}.js").read_text()
    index = json.loads(script.partition("window.DurakIndex =")[2].rstrip(";\n"))
    pages = {page["url"]: page for page in index["pages"]}
    passages = {anchor: text for anchor, _, text, *_ in pages[f"{PREFIX[lang]}games/krugovoy/"]["passages"]}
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
    assert [path for path in requests if "search/" in path] == []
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


def test_every_hit_that_is_counted_can_be_listed(dialogs):
    page = dialogs["ru"]
    at_first = len(page.evaluate(ASK, "козырь"))
    counted = int(page.locator(".search [role=status]").inner_text().removeprefix("Найдено: "))
    more = page.locator(".search li button")
    assert more.inner_text() == f"Показать ещё (осталось {counted - at_first})"
    while more.count():
        more.dispatch_event("click")
    assert page.locator(".search li a").count() == counted > at_first


def test_a_hit_lands_on_its_word_and_marks_it(page, site_dir):
    """From files, on a phone: far down a long section, on the same page, in a fold, and at a term."""
    page.goto(f"{site_dir.as_uri()}/ru/manual/architecture/index.html")
    for query, place, word in [
        ("Dostoyevsky", "history/index.html#timeline", "Достоевск"),
        ("Фонвизин", "history/index.html#timeline", "Фонвизин"),
        ("повышение в звании", "podkidnoy/index.html#durak.rising-epaulettes", "Повышение"),
        ("пустышка", "glossary/index.html#pustyshka", "пустышка"),
    ]:
        page.locator(".bar__search").click()
        page.evaluate(ASK, query)
        page.locator(f'.search a[href$="{place}"]').click()
        expect(page.locator(".md-content mark", has_text=word).first).to_be_in_viewport(ratio=1)
    page.reload()
    assert page.evaluate("localStorage.length") == page.locator(".md-content mark").count() == 0
