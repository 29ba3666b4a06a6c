"""The glossary, the list of readings and the page of disputes."""

import html
import re
import shutil

import jinja2
import pytest

from durak.games import GAMES
from durak.language import catalog
from durak.model.text import LOCALES
from durak.site.build.dry_run import read_outline
from durak.site.pages import glossary
from durak.site.pages.glossary import groups, link_terms
from durak.sources.citations import citations_of

PREFIX = {"en": "", "ru": "ru/"}


def page_of(site_dir, name, lang):
    return html.unescape((site_dir / PREFIX[lang] / name / "index.html").read_text())


def rule(text, title="Title"):
    return f'<div class="rule"> <h3 id="x">{title}</h3> <p>{text}</p></div>'


def links(markup, lang):
    return re.findall(r'href="g/#([\w-]+)"[^>]*>(.*?)</a>', link_terms(markup, lang, "g/"))


@pytest.mark.parametrize("word", ["козырь", "Козыря", "козырем", "козырей", "козырями", "козырную"])
def test_a_russian_term_is_linked_in_any_case_form(word):
    assert links(rule(f"Вот {word}."), "ru") == [("trump", word)]


def test_only_whole_words_are_linked_and_the_longer_term_wins():
    assert links(rule("Некозырная карта, козырёк, своим козырем."), "ru") == [("own-trump", "своим козырем")]


def test_a_term_is_linked_once_under_each_heading():
    markup = rule("A trump, a trump.") + rule("Trumps.") + "<h3>Next</h3>" + rule("Two trumps.")
    assert links(markup, "en") == [("trump", "trump"), ("trump", "trumps")]


def test_headings_links_attributes_and_other_text_are_left_alone():
    markup = rule('<a href="x">a trump</a> <i title="stock">it</i>', title="Trumps") + "<p>A trump.</p>"
    assert link_terms(markup, "en", "g/") == markup


@pytest.mark.parametrize(("lang", "other"), [("en", "ru"), ("ru", "en")])
def test_each_term_stands_at_its_own_anchor_in_both_languages(site_dir, lang, other):
    page = page_of(site_dir, "glossary", lang)
    for term in (term for group in groups() for term in group.terms):
        (entry,) = re.findall(rf'<div id="{term.id}">.*?</div>', page)
        assert all(text in entry for text in (term.words[lang], term.words[other], term.meaning[lang]))


@pytest.mark.parametrize("lang", PREFIX)
def test_every_reading_is_listed_once_with_a_link_to_each_rule_that_rests_on_it(site_dir, lang):
    items = re.findall(r'<li id="reading-.*?</li>', page_of(site_dir, "sources", lang))
    assert len(items) == len({reading for game in GAMES.values() for reading in citations_of(game).readings})
    for game in GAMES.values():
        for reading, rules in citations_of(game).readings.items():
            (item,) = (i for i in items if f">{reading.text[lang]}<" in i and reading.reason[lang] in i)
            assert all(f'games/{game.id}/#{each.id}"' in item for each in rules)


@pytest.mark.parametrize("lang", PREFIX)
def test_every_dispute_is_listed_and_has_an_answer_a_rule_and_its_own_replay(site_dir, lang):
    top, *disputes = page_of(site_dir, "disputes", lang).split('<h3 id="')
    anchors = [dispute.partition('"')[0] for dispute in disputes]
    assert len(anchors) >= 20
    assert re.findall(r'<li><a href="#([\w-]+)">', top.partition('class="questions"')[2]) == anchors
    for anchor, dispute in zip(anchors, disputes, strict=True):
        assert all(part in dispute for part in ('class="answer"', "see-rule", f'id="dispute-{anchor}"'))


def test_a_table_of_values_names_the_games_in_which_each_is_the_default(site_dir):
    option = next(each for each in GAMES["podkidnoy"].options if each.name == "after_take")
    table = (
        page_of(site_dir, "disputes", "en").partition(f">{option.label.en}</th>")[2].partition("</table>")[0]
    )
    rows = dict(re.findall(r"<td>(.*?)</td>(.*?)</tr>", table))
    assert {
        value: re.findall(r"games/([\w-]+)/", rows[text.en]) for value, text in option.meanings.items()
    } == {
        "none": ["durak"],
        "limit": ["podkidnoy", "perevodnoy"],
        "unlimited": [],
    }


@pytest.mark.parametrize("lang", PREFIX)
def test_every_game_s_rules_link_to_the_glossary_of_their_language(site_dir, lang):
    for game in GAMES:
        assert 'class="term" href="../../glossary/#' in page_of(site_dir, f"games/{game}", lang)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('see_rule("durk", "x")', "there is no game durk; did you mean durak?"),
        ('see_rule("durak", "x")', "durak has no rule x"),
        ('option_values("durak", "x")', "durak has no option x"),
        ('lengths_compared("durak", "x")', "there is no game x"),
    ],
)
def test_a_name_that_is_not_there_is_told_with_its_line(tmp_path, call, cause):
    (tmp_path / "page.md").write_text(f"Text.\n{{{{ {call} }}}}\n")
    (fault,) = read_outline(tmp_path / "page.md", jinja2.Environment(), {}).faults
    assert (fault.line, fault.cause.en) == (2, f"{call.partition('(')[0]}(): {cause}")


@pytest.mark.parametrize(
    ("lang", "old", "new", "cause"),
    [
        ("ru", "[trump] ", "[trump] (", "the forms of trump are not a regular expression"),
        ("en", "glossary-group-cards", "glossary-term-cards", "a term must follow its group"),
    ],
)
def test_a_slip_in_the_glossary_is_told_with_its_line(tmp_path, monkeypatch, request, lang, old, new, cause):
    path = shutil.copytree(LOCALES, tmp_path / "locales") / lang / "glossary.ftl"
    path.write_text(path.read_text().replace(old, new))
    for module in (catalog, glossary):
        monkeypatch.setattr(module, "LOCALES", tmp_path / "locales")
    catalog.catalog.cache_clear()
    request.addfinalizer(catalog.catalog.cache_clear)
    (fault,) = glossary.EXTRA.faults()
    assert fault.path == path and new in path.read_text().splitlines()[fault.line - 1]
    assert fault.cause.en.startswith(cause)
