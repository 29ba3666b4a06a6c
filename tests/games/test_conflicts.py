"""Conflicts between options are declared as data, and the engine reads them."""

from dataclasses import replace

import pytest

import durak
from durak.games import GAMES
from durak.games.core.conflicts import PLAYERS, Conflict, ConflictError
from durak.games.core.facts import FACTS
from durak.model.text import Verbatim


def with_conflict(when):
    game = GAMES["podkidnoy"]
    conflict = Conflict(when, Verbatim("They clash."), Verbatim("Drop one."))
    options = (
        replace(each, conflicts=(conflict,)) if each.name == "endless" else each for each in game.options
    )
    return replace(game, options=tuple(options))


def test_a_conflict_is_refused_with_its_reason_at_the_option_that_declares_it():
    game = with_conflict({"endless": (True,), "jokers": ("any", "ace")})
    assert game.variant(2, {"endless": True, "jokers": "double"})
    assert game.variant(2, {"jokers": "ace"})
    with pytest.raises(ConflictError, match=r"They clash\. Drop one\.") as refused:
        game.variant(2, {"endless": True, "jokers": "ace"})
    assert (refused.value.reason.en, refused.value.where) == ("They clash.", ("options", "endless"))


def test_a_conflict_may_rule_out_numbers_of_players():
    game = with_conflict({"endless": (True,), PLAYERS: (2, 3, 5)})
    assert game.player_counts({"endless": True}) == [4, 6]
    assert game.player_counts({}) == [2, 3, 4, 5, 6]


def test_an_option_that_does_nothing_without_another_is_still_accepted():
    assert durak.deal("podkidnoy", 2, show_transfer=True).legal_moves()


def test_conflicts_and_conditions_name_values_that_exist():
    for game in GAMES.values():
        known = {option.name: set(option.values) for option in game.options}
        for conflict in (each for option in game.options for each in (*option.conflicts, *option.idle)):
            assert all(
                set(values) <= known[name] for name, values in conflict.when.items() if name != PLAYERS
            )
        for name, values in (each for rule in game.rules for each in rule.conditions):
            assert name not in known or known[name] & set(values), (game.id, name)


@pytest.mark.parametrize(
    ("game", "chosen", "players", "pack"),
    [
        ("podkidnoy", {}, "2–6 (up to 12 with more packs)", "36"),
        ("podkidnoy", {"pack": 24, "packs": 2, "jokers": "any"}, "2–8 (up to 12 with more packs)", "52"),
        ("podkidnoy", {"pack": 52, "packs": 2}, "2–12", "104"),
        ("shithead", {}, "2–6 (up to 7 with more packs)", "52, 54"),
        ("shithead", {"jokers": False}, "2–5 (up to 7 with more packs)", "52"),
    ],
)
def test_the_figures_at_a_glance_follow_the_options(game, chosen, players, pack):
    assert [fact.value(GAMES[game], chosen).en for fact in FACTS[:2]] == [players, pack]


def test_a_move_of_a_rule_that_is_not_in_force_is_told_so_and_not_how_that_rule_goes():
    state = durak.deal("podkidnoy", 2, seed=1)
    state = state.play(state.legal_moves()[0])
    card = state.view(state.turn).hands[state.turn][0]
    with pytest.raises(
        durak.IllegalMove, match=r"durak\.transfer is not in force here: it needs “transfer: true”"
    ):
        state.play(f"transfer {card}")
