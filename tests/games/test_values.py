"""States and moves are values."""

import pickle
import random
from dataclasses import replace
from itertools import product

import pytest

import durak
from durak.games import GAMES
from durak.games.core.game import MOST_VARIANTS_KEPT, _variant
from durak.games.core.options import HouseRule
from durak.state import open_view, variant_of
from random_play import random_game, some_variants
from situations import holds


@pytest.mark.parametrize("game", GAMES)
def test_a_state_survives_pickling_and_differs_from_the_next(game):
    rng = random.Random(game)
    for variant in some_variants(GAMES[game], rng)[::2]:
        for state, move in random_game(variant, rng, 40):
            twin = pickle.loads(pickle.dumps(state))
            assert (twin, hash(twin), open_view(twin)) == (state, hash(state), open_view(state))
            assert twin.play(move) == state.play(move) != state


def test_the_same_deal_is_the_same_state_only_under_the_same_rules():
    state = durak.deal("podkidnoy", seed=1)
    assert state == durak.deal("podkidnoy", seed=1, throwers="all")
    others = [
        durak.deal("podkidnoy", seed=2),
        durak.deal("durak", seed=1),
        durak.deal("podkidnoy", 2, 1, endless=True),
    ]
    assert len({state, *others}) == 4


def after(steps, **options):
    start = "trump: ♦, hands: {A: 6♣ 6♥ 7♠ A♠, B: 7♣ 8♥ 9♠ K♠}"
    return holds("podkidnoy", start, steps, **options).moments[-1].state


def test_two_orders_of_beating_reach_one_state():
    one = after("A lead 6♣ 6♥\nB beat 6♣ with 7♣\nB beat 6♥ with 8♥")
    other = after("A lead 6♣ 6♥\nB beat 6♥ with 8♥\nB beat 6♣ with 7♣")
    assert (one, hash(one)) == (other, hash(other))


@pytest.mark.parametrize("endless", [False, True])
def test_the_order_of_the_discard_counts_only_where_it_comes_back(endless):
    states = [
        holds(
            "podkidnoy",
            f"trump: ♦, hands: {{A: 6♣, B: 7♣}}, discard: {discard}",
            "A lead 6♣",
            endless=endless,
        )
        for discard in ("8♠ 9♠", "9♠ 8♠")
    ]
    assert (states[0].moments[0].state == states[1].moments[0].state) is not endless


def test_a_position_that_comes_round_again_is_the_same_state():
    rounds = ("A 6♣ B", "C 7♥ A", "B 6♣ C", "A 7♥ B", "C 6♣ A", "B 7♥ C")
    steps = "\n".join("{} lead {}\n{} take".format(*each.split()) for each in rounds)
    moments = holds("navalka", "trump: ♦, hands: {A: 6♣ A♠, B: K♠, C: 7♥ Q♠}", steps, "A B C").moments
    assert moments[0].state == moments[-1].state
    assert len({moment.state for moment in moments}) == len(moments) - 1


def test_moves_sort_by_word_and_then_by_cards():
    moves = list(durak.deal("s-par", seed=3).legal_moves())
    mixed = [durak.Move("take"), *reversed(moves), durak.Move("flip", place=2), durak.Move("flip", place=1)]
    assert sorted(mixed) == sorted(mixed, key=tuple)
    assert [move.word for move in sorted(mixed)] == ["flip", "flip", *["lead"] * len(moves), "take"]


def test_a_result_names_sides_and_still_unpacks_into_its_released_members():
    result = (
        holds("podkidnoy", "trump: ♦, hands: {A: 6♣, B: 7♥}", "A lead 6♣\nB take").moments[-1].state.result
    )
    assert tuple(result) == ((0,), 0, 1, "common.over", None)
    assert (result.winners, result.losers) == ((0,), (1,))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_with_a_doubled_pack_every_move_is_listed_once_and_can_be_played(game):
    doubled = HouseRule(name="doubled", rule=game.rules[0], change=lambda parts, _: parts._replace(packs=2))
    variant = replace(game, options=(*game.options, doubled)).variant(game.players[0], {})
    rng = random.Random(0)
    for _ in range(2):
        for state, _ in random_game(variant, rng, 20):
            legal = state.legal_moves()
            assert len(set(legal)) == len(legal)
            for move in rng.sample(legal, min(len(legal), 8)):
                state.play(durak.Move(*move, move.suit))


def test_only_so_many_variants_are_kept_and_a_state_outlives_its_own():
    game, state = GAMES["podkidnoy"], durak.deal("podkidnoy", seed=1, endless=True)
    switches = [
        option.name for option in game.options if option.values == (False, True) and option.name != "teams"
    ]
    for players, packs, *values in product(range(2, 6), (1, 2, 3), *[(False, True)] * len(switches[:5])):
        game.variant(players, {"packs": packs, "jokers": "any", **dict(zip(switches, values, strict=False))})
    assert _variant.cache_info().currsize == MOST_VARIANTS_KEPT
    again = durak.deal("podkidnoy", seed=1, endless=True)
    assert variant_of(again) is not variant_of(state)
    assert again == state
