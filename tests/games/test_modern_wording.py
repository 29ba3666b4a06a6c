"""An option that touches another option's rule rewords that rule too."""

import pytest

from durak.games import GAMES
from durak.model.text import LANGUAGES

GAME = GAMES["podkidnoy"]


@pytest.mark.parametrize(
    ("option", "value", "rule", "no_longer_true"),
    [
        ("pack", 24, "durak.packs", "six to ace"),
        ("pack", 24, "durak.packs", "up to 6 players"),
        ("packs", 2, "durak.packs", "one pack"),
        ("spades_apart", True, "bout.deal", "its suit is trumps"),
        ("spades_apart", True, "common.beat", "any card of another suit"),
        ("jokers", "any", "bout.deal", "If no card is left"),
        ("jokers", "double", "bout.defend", "one card on each."),
        ("add_ranks", "defence", "durak.throw-in", "any rank on the table"),
        ("throwers", "attacker", "durak.after-take", "everyone"),
        ("after_take", "unlimited", "durak.limit", "The attack is limited"),
        ("endless", True, "bout.refill", "while the stock lasts"),
    ],
)
def test_an_option_takes_out_what_it_makes_false(option, value, rule, no_longer_true):
    usual = GAME.rules_by_id[rule]
    changed = usual.under({option: value})
    assert no_longer_true in usual.text.en
    assert no_longer_true not in changed.text.en
    assert all(changed.text[lang] != usual.text[lang] for lang in LANGUAGES)


def test_showing_a_trump_is_a_rule_only_where_transfers_are_played():
    show = GAME.rules_by_id["durak.show"]
    assert show.in_force({"show_transfer": True, "transfer": True})
    assert not show.in_force({"show_transfer": True, "transfer": False})
