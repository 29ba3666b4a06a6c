"""Simulations: the sums, the intervals, and the same figures wherever they are run."""

import json
import os
import subprocess
import sys

import pytest

from durak.computer.estimates import Estimate, mean, share
from durak.computer.simulation import Outcome, Run, play_deal, simulate, tally
from durak.games.core.view import Result
from durak.language.numbers import bounds, decimal, percent, whole


def ended(out, winner, loser, moves=10, last_mover=0):
    winners, losers = (() if seat is None else (seat,) for seat in (winner, loser))
    return Outcome(Result.between(out, "rule", winners, losers), moves, last_mover)


@pytest.mark.parametrize(("hits", "tries"), [(1, 10), (50, 100), (81, 263), (9999, 10000)])
def test_each_end_of_wilson_s_interval_is_2_576_standard_errors_from_the_share(hits, tries):
    found = share(hits, tries)
    assert found.low < found.value == hits / tries < found.high
    for end in (found.low, found.high):
        assert abs(found.value - end) / (end * (1 - end) / tries) ** 0.5 == pytest.approx(2.5758, abs=1e-4)


def test_an_interval_stays_between_none_and_all():
    assert share(0, 100) == pytest.approx((0, 0, 6.635 / 106.635), abs=1e-5)
    assert (share(100, 100).high, share(0, 0)[1:]) == (1, (0, 1))


def test_a_mean_s_interval_comes_from_the_sample_s_spread():
    # 9 and 11: the standard error is 1.
    assert mean(2, 20, 202) == pytest.approx((10, 10 - 2.5758, 10 + 2.5758), abs=1e-4)


def test_only_intervals_that_do_not_touch_differ():
    middle = Estimate(0.5, 0.4, 0.6)
    others = (0.3, 0.4, 0.7, Estimate(0.7, 0.59, 0.8), Estimate(0.7, 0.61, 0.8))
    assert [middle.against(other) for other in others] == [1, 0, -1, 0, -1]


def test_what_is_rare_is_not_printed_as_none():
    assert [percent(each, "ru") for each in (0, 0.0001, 0.125, 0.9999, 1)] == [
        "0%", "<0,1%", "12,5%", ">99,9%", "100%",
    ]  # fmt: skip


def test_each_language_has_its_own_decimal_mark_and_groups_of_digits():
    written = {
        lang: (whole(10000, lang), decimal(1234, lang), bounds((0.5, 0.487, 0.513), lang))
        for lang in ("en", "ru")
    }
    assert written == {
        "en": ("10,000", "1234.0", "48.7–51.3%"),
        "ru": ("10\u00a0000", "1234,0", "48,7–51,3%"),
    }


def test_draws_and_games_not_played_out_count_for_no_seat():
    decided = [ended((0,), 0, 1, 10), ended((0,), 0, 1, 20), ended((1,), 1, 0, 30)]
    others = [ended((0, 1), None, None, 40), ended((), None, None, 1), Outcome(None, 5000, 1)]
    figures = tally(2, decided + others)
    assert (figures.deals, figures.draws, figures.called_off, figures.unfinished) == (6, 1, 1, 1)
    assert [seat.value for seat in figures.seats] == [1 / 3, 2 / 3]
    assert figures.lengths == (10, 10, 20, 40, 40, 100, 3000)
    assert (figures.by_wins, figures.idle_wins) == (False, 0)


def test_a_game_without_a_loser_is_measured_by_wins():
    figures = tally(3, [ended((2,), 2, None, last_mover=mover) for mover in (2, 1, 0)])
    assert (figures.by_wins, figures.seat_counts, figures.idle_wins) == (True, (0, 0, 3), 2)


def test_a_side_s_result_counts_for_each_of_its_seats():
    figures = tally(4, [Outcome(Result.between((0, 2), "rule", (0, 2), (1, 3)), 10, 2)])
    assert (figures.decided, figures.wins, figures.losses) == (1, (1, 0, 1, 0), (0, 1, 0, 1))


def test_where_the_first_out_wins_the_other_player_is_no_durak():
    figures = simulate(Run("shithead", 2, (("first_out_wins", True),), deals=3), 1)
    assert (figures.by_wins, sum(figures.wins), figures.losses) == (True, 3, (0, 0))


def test_a_game_is_stopped_at_the_cap(monkeypatch):
    monkeypatch.setattr("durak.computer.players.MOVE_CAP", 7)
    run = Run("podkidnoy", 2, deals=3)
    assert play_deal(run, 0)[:2] == (None, 7)
    figures = simulate(run, 1)
    assert (figures.unfinished, figures.decided, figures.lengths, figures.mean_length) == (3, 0, None, None)


def test_the_figures_are_those_of_the_deals_played_one_by_one_on_any_number_of_cores():
    run, heard = Run("krugovoy", 3, seed=5, deals=130), []
    backwards = tally(3, (play_deal(run, number) for number in reversed(range(130))))
    assert simulate(run, 1) == simulate(run, 2, heard.append) == backwards
    assert sum(heard) == 130
    assert simulate(run._replace(seed=-5), 1) != backwards


def test_the_figures_do_not_depend_on_hash_order():
    command = [sys.executable, "-m", "durak", "simulate", "redudu", "--deals", "10", "--json"]
    first, second = (
        json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}))
        for seed in "12"
    )
    assert first == second
    assert first["deals"] == 10
