"""Nakladka and the old bout games credit the compilation with what it states, and with nothing else."""

import pytest

from durak.games import GAMES
from durak.sources.citations import citations_of
from durak.sources.clauses import marks


@pytest.mark.parametrize(
    ("game", "rule", "options", "expected"),
    [
        ("nakladka", "nakladka.pack", {}, ("source", "reading")),
        ("nakladka", "round.must-beat", {}, ("source",)),
        ("nakladka", "round.must-beat", {"must_beat": False}, ("reading",)),
        ("nakladka", "bout.out", {}, ("reading",)),
        ("nakladka", "common.over", {}, ("source", "reading")),
        ("s-par", "bout.out", {}, ("source", "reading")),
        ("s-par", "common.over", {}, ("source",)),
        ("s-par", "bout.draw", {}, ("reading",)),
        ("s-par-whole", "common.deal-all", {}, ("source", "reading")),
        ("s-par-whole", "s-par.lead", {}, ("reading",)),
        ("prostoy", "prostoy.take", {}, ("outside", "reading")),
        ("forced-throw-in", "common.over", {}, ("source", "reading")),
        ("fofany", "fofany.play", {}, ("reading",)),
        ("fofany", "common.over", {}, ("reading",)),
    ],
)
def test_a_rule_is_marked_by_where_each_part_comes_from(game, rule, options, expected):
    assert marks(citations_of(GAMES[game]).clauses(rule, options)) == expected


def test_fofany_s_first_lead_stands_with_the_borrowed_play():
    rules = GAMES["fofany"].rules_by_id
    assert "leads first" in rules["fofany.play"].text["en"]
    assert "leads first" not in rules["bout.deal"].text["en"]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_no_two_rules_of_nakladka_share_a_title(lang):
    titles = [rule.title[lang] for rule in GAMES["nakladka"].rules]
    assert len(set(titles)) == len(titles)
