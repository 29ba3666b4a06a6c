"""What the build declares and writes for "In a minute" and "Your rules"."""

import re
from dataclasses import replace

import pytest

from durak.games import GAMES, NAMED_SETS
from durak.games.core.named_set import NamedSet
from durak.model.rules import Gist
from durak.model.text import Message
from durak.site.build import declaration_checks
from durak.site.build.declaration_checks import check_declarations
from durak.site.pages.glossary import link_terms
from durak.site.pages.wordings import varying

GAME = GAMES["podkidnoy"]


def faults(game):
    return [str(fault) for fault in check_declarations(game)]


@pytest.mark.parametrize(("count", "holds"), [(0, False), (4, False), (5, True), (8, True), (9, False)])
def test_a_minute_needs_five_to_eight_sentences_in_force(count, holds):
    said, unsaid = (Gist(rule, Message("page-minute")) for rule in ("bout.deal", "durak.transfer"))
    found = faults(replace(GAME, minute=(said,) * count + (unsaid,)))
    assert len(found) == (not holds)
    assert all(re.search(rf"podkidnoy\.py:\d+: .*5 to 8 sentences.* gives {count}$", each) for each in found)


def test_a_sentence_of_an_unknown_rule_stops_the_build():
    [fault] = faults(replace(GAME, minute=(*GAME.minute, Gist("bout.dael", Message("page-minute")))))
    assert "bout.dael, which is not a rule of podkidnoy" in fault and "bout.deal" in fault


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_minute_has_five_to_eight_sentences_under_any_options(game):
    names = {name for rule in game.rules for name, _ in rule.conditions}
    assert {len(game.gists(choice)) for choice in game.choices(names)} <= {5, 6, 7, 8}


@pytest.mark.parametrize(
    ("declared", "cause"),
    [
        ({"options": {"pak": 24}}, "no option “pak”"),
        ({"options": {"packs": "many"}}, "cannot be “many”"),
        ({"options": {"pack": 24}, "players": 6}, "at most 4 players"),
    ],
)
def test_a_named_set_that_cannot_be_played_stops_the_build(monkeypatch, declared, cause):
    monkeypatch.setattr(
        declaration_checks, "NAMED_SETS", [NamedSet(id="source", games=(GAME.id,), **declared)]
    )
    [fault] = faults(GAME)
    assert "named_sets.py" in fault and cause in fault


def test_named_sets_are_for_games_that_exist():
    assert {game for named in NAMED_SETS for game in named.games} <= GAMES.keys()


def test_only_the_options_named_are_enumerated_and_each_wording_is_written_once():
    asked = []

    def word(choice):
        asked.append(choice)
        return "<none>" if choice["jokers"] == "none" else "some"

    assert varying(GAME, {"jokers", "hand"}, word) == (
        '<span data-varies="jokers">&lt;none&gt;'
        '<template data-for="any trump-colour ace double">some</template></span>'
    )
    assert len(asked) == 5
    assert varying(GAME, {"pack"}, lambda choice: "a < b") == "a &lt; b"


def test_a_term_is_linked_in_each_wording_and_again_after_a_rule_that_is_not_in_force():
    off = '<div class="rule" data-off><h3>A</h3> <p>the stock</p></div>'
    worded = '<div class="rule"><h3>B</h3> <p><span>a stock<template data-for="1">no stock</template></span></p></div>'
    later = '<div class="rule"><h3>C</h3> <p>that stock</p></div>'
    assert re.findall(r'(\w+) <a class="term"', link_terms(off + worded + later, "en", "")) == [
        "the",
        "a",
        "no",
    ]


def test_a_link_to_a_rule_from_another_page_puts_it_in_force(site_dir):
    disputes = (site_dir / "disputes/index.html").read_text()
    assert "games/podkidnoy/?first_bout_five=true#durak.first-bout" in disputes
    assert "games/podkidnoy/?first_bout_five=true#bout.lead" in disputes, (
        "An example's links keep its options."
    )
    assert "first_bout_five</code>" not in disputes


def test_search_finds_a_rule_that_is_not_in_force_but_no_second_wording(site_dir):
    index = (site_dir / "search/en.js").read_text()
    assert GAME.rules_by_id["durak.endless"].text.en in index
    assert GAME.rules_by_id["durak.throwers"].under({"throwers": "neighbours"}).text.en not in index
