"""The modern games and Redudu credit the source with what it states, and with nothing else."""

import pytest

from durak.games import GAMES
from durak.sources.citations import citations_of
from durak.sources.clauses import marks


@pytest.mark.parametrize(
    ("game", "rule", "options", "expected"),
    [
        ("podkidnoy", "durak.packs", {}, ("untraced", "reading")),
        ("podkidnoy", "durak.packs", {"pack": 24}, ("outside", "reading")),
        ("durak", "durak.throwers", {}, ("source",)),
        ("podkidnoy", "durak.throwers", {}, ("source", "outside")),
        ("podkidnoy", "durak.throwers", {"throwers": "neighbours"}, ("outside",)),
        ("podkidnoy", "durak.after-take", {}, ("outside", "reading")),
        ("podkidnoy", "durak.after-take", {"after_take": "unlimited"}, ("source", "reading")),
        ("podkidnoy", "durak.throw-in", {}, ("source", "outside", "reading")),
        ("podkidnoy", "bout.out", {}, ("source", "reading")),
        ("podkidnoy", "durak.fool", {}, ("source", "reading")),
        ("podkidnoy", "bout.draw", {}, ("outside",)),
        ("podkidnoy", "durak.spades-apart", {"spades_apart": True}, ("untraced",)),
        ("perevodnoy", "durak.transfer", {}, ("source", "untraced", "reading")),
        ("redudu", "durak.throw-in", {}, ("source", "reading")),
        ("redudu", "bout.draw", {}, ("reading",)),
    ],
)
def test_a_rule_is_marked_by_where_each_part_comes_from(game, rule, options, expected):
    assert marks(citations_of(GAMES[game]).clauses(rule, options)) == expected
