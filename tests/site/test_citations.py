"""Every statement leads to a place in a work, and a file of citations that says less is refused."""

import re
from pathlib import Path

import pytest

from durak.games import GAMES
from durak.model.errors import DurakError
from durak.site.build import citation_checks
from durak.site.content.project import Project
from durak.sources.bibliography import find_citation
from durak.sources.citation_files import game_file, read_file
from durak.sources.citations import GameCitations, citations_of
from durak.sources.clauses import marks

ROOT = Path(__file__).parents[2]
ROUND = GAMES["krugovoy"]
LEAD = "{stated: krugovoy-lead, at: [compilation 10.4, compilation 10.6, compilation 10.14]}"


def edited(tmp_path, old, new):
    text = game_file(ROUND.id).read_text(encoding="utf-8")
    assert old in text
    path = tmp_path / "krugovoy.yaml"
    path.write_text(text.replace(old, new), encoding="utf-8")
    return path, text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ("{stated: x}", "at is missing"),
        ("{reading: x}", "at is missing"),
        ("{stated: x, at: compilation}", "say where in compilation"),
        ("{stated: x, at: compilation 10}", "not exact enough"),
        ("{stated: x, at: compilation 10.99}", "no place 10.99"),
        ("{stated: x, at: compilaton 10.4}", "no work compilaton"),
        ("{stated: x, reading: y, at: compilation 10.4}", "exactly one of"),
    ],
)
def test_a_clause_without_a_true_place_is_refused_at_its_line(tmp_path, clause, cause):
    path, line = edited(tmp_path, LEAD, clause)
    with pytest.raises(DurakError, match=rf"krugovoy.yaml:{line}: .*{cause}"):
        read_file(path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (f"  round.lead:\n    - {LEAD}\n", "", "cite-rule-uncited"),
        ("  game-krugovoy:", "  game-other:", "cite-name-uncited"),
        ("when: {must_beat: false}", "when: {must_beat: true}", "cite-wording-uncited"),
        (", when: {must_beat: false}", "", "cite-value-uncited"),
    ],
)
def test_a_wording_or_name_that_cites_nothing_is_a_fault(tmp_path, monkeypatch, old, new, message):
    own = read_file(edited(tmp_path, old, new)[0])
    cited = GameCitations(ROUND, (*map(read_file, own.includes), own))
    monkeypatch.setattr(citation_checks, "citations_of", lambda game: cited)
    assert message in {fault.cause.id for fault in citation_checks.check_citations(ROUND)}


def test_a_game_without_citations_is_a_fault(monkeypatch):
    monkeypatch.setattr(citation_checks, "citations_of", lambda game: GameCitations(game, ()))
    assert [fault.cause.id for fault in citation_checks.check_citations(ROUND)] == ["cite-game-uncited"]


def test_a_work_that_only_a_page_cites_is_a_fault_once_the_page_is_gone():
    project = Project(ROOT, ROOT / "docs", list(GAMES), deferred=True)
    faults = citation_checks.check_works_cited(project)
    uncited = {dict(fault.cause.arguments)["work"] for fault in faults}
    assert "compilation" not in uncited
    assert "prudent-player" in uncited


def test_a_place_is_said_in_words():
    assert find_citation("compilation", "10.6-11").text["en"].endswith("§10, paras 6–11")


@pytest.mark.parametrize(
    ("game", "rule", "mark"),
    [
        ("s-par", "bout.draw", "reading"),
        ("nakladka", "common.over", "reading"),
        ("forced-throw-in", "common.over", "reading"),
        ("navalka-five", "navalka.take", "reading"),
    ],
)
def test_a_rule_says_whose_each_part_is(game, rule, mark):
    assert mark in marks(citations_of(GAMES[game]).clauses(rule))


@pytest.mark.parametrize("prefix", ["", "ru/"])
def test_every_mark_of_a_statement_leads_to_the_bibliography(site_dir, prefix):
    listed = (site_dir / prefix / "bibliography/index.html").read_text(encoding="utf-8")
    for game in GAMES:
        page = (site_dir / prefix / "games" / game / "index.html").read_text(encoding="utf-8")
        assert not re.search(r'<span class="badge badge--(source|outside|program|reading)"', page)
        works = set(re.findall(r'<a class="badge [^"]+" href="[./]+bibliography/#([\w-]+)"', page))
        assert works and all(f'id="{work}"' in listed for work in works)
