"""What the macros put on the pages of the built site."""

import html
import re

import pytest

from durak.games import GAMES
from durak.sources.citations import citations_of

PREFIX = {"en": "", "ru": "ru/"}
MENU = r'<nav id="site-menu".*?</nav>'


def page_of(site_dir, game, lang):
    return html.unescape((site_dir / PREFIX[lang] / "games" / game / "index.html").read_text())


@pytest.mark.parametrize("lang", PREFIX)
def test_every_game_s_page_states_its_rules_numbered_in_order_with_customs_unnumbered(site_dir, lang):
    for game in GAMES.values():
        page = page_of(site_dir, game.id, lang)
        numbers = re.findall(r'class="rule__number">(\d+)', page)
        count = sum(not rule.custom and rule.in_force(game.usual_settings) for rule in game.rules)
        assert numbers == [str(n + 1) for n in range(count)]
        for rule in game.rules_by_id.values():
            assert f'id="{rule.id}"' in page
            assert rule.text[lang] in re.sub(r'<a class="term"[^>]*>(.*?)</a>', r"\1", page)
            assert all(reading.reason[lang] in page for reading in citations_of(game).readings_of(rule.id))


@pytest.mark.parametrize("lang", PREFIX)
def test_a_rule_links_to_an_example_that_links_back(site_dir, lang):
    page = page_of(site_dir, "krugovoy", lang)
    lines = re.findall(r'<h3 id="([\w.-]+)">(?:(?!<h3).)*?class="examples"[^>]*>(.*?)</div>', page)
    linked = {rule: re.findall(r'href="#([\w-]+)"', line) for rule, line in lines}
    for rule in (rule for rule in GAMES["krugovoy"].rules if not rule.custom):
        shown = (re.search(rf' id="{anchor}".*?</figure>', page)[0] for anchor in linked[rule.id])
        assert any(f'href="#{rule.id}"' in each for each in shown), rule.id


@pytest.mark.parametrize("lang", PREFIX)
def test_the_navigation_names_every_game_in_the_page_s_language(site_dir, lang):
    page = html.unescape((site_dir / PREFIX[lang] / "index.html").read_text())
    menu = re.search(MENU, page, re.DOTALL)[0]
    nav = dict(re.findall(r'href="games/([\w-]+)/">(.*?) ?<', menu))
    assert nav == {game.id: game.name[lang] for game in GAMES.values()}


@pytest.mark.parametrize(("lang", "bare"), [("en", "only the attacker"), ("ru", "только ходящий")])
def test_the_menu_and_the_home_page_lead_with_the_games_that_people_come_for(site_dir, lang, bare):
    page = (site_dir / PREFIX[lang] / "index.html").read_text("utf-8")
    menu, article = (re.search(each, page, re.DOTALL)[0] for each in (MENU, "<article.*"))
    for part in (menu, article):
        links = list(re.finditer(r'href="games/([\w-]+)/">', part))
        assert [link[1] for link in links[:3]] == ["podkidnoy", "perevodnoy", "durak"]
        assert bare in part[links[2].end() :].partition("</li>")[0]
    assert menu.count("<details open>") == 1
