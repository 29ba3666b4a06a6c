"""Skitgubbe and Knorri: situations that the site's examples do not show, and starts that are refused."""

from random import Random

import pytest

from durak.computer.players import play_out
from durak.games import GAMES
from durak.replays import ReplayError
from situations import holds


def test_skitgubbe_s_last_card_counts_nowhere_and_an_empty_hand_goes_out_when_collecting_ends():
    steps = """
        A play K♠
        expect: {stock: 0, hands: {A: 2♦}, trump: null}
        B play 5♥
        A play 2♦
        expect: {turn: A, trump: ♥, out: [B], hands: {A: K♠ 5♥ 2♦ A♥}}
        """
    holds("skitgubbe", "hands: {A: K♠ 2♦, B: 5♥, C: 4♠}, stock: A♥", steps, seats="A B C")


def test_the_only_player_who_has_collected_anything_has_lost():
    holds(
        "skitgubbe", "hands: {A: K♠, B: 5♥}, stock: A♥", "A play K♠\nB play 5♥\nexpect: {loser: A, winner: B}"
    )
    holds(
        "knorri", "table: 2♣, stock: 3♣", "A draw\nA take 2♣\nexpect: {out: [B, C], loser: A}", seats="A B C"
    )


def test_knorri_s_drawn_card_waits_on_the_table():
    steps = "A draw\nexpect: {turn: A, table: 2♣ 3♣, stock: 1}\nrefuse: A take under common.word"
    holds("knorri", "table: 2♣, stock: 3♣ 9♠", steps, seats="A B C")


def test_a_run_of_three_that_is_partly_taken_is_one_play_until_it_is_gone():
    steps = """
        A lead 2♣ 3♣ 4♣
        B beat 7♣
        C beat J♣
        D take
        A take
        B take
        expect: {turn: C, table: 7♣ J♣}
        C beat Q♣
        expect: {turn: D, table: 7♣ J♣ Q♣}
        """
    hands = "hands: {A: 2♣ 3♣ 4♣ 9♥, B: 7♣ 5♠, C: J♣ Q♣ 8♠, D: K♦}, opening: true"
    holds("knorri", hands, steps, seats="A B C D")


@pytest.mark.parametrize(
    ("game", "start", "why"),
    [
        ("skitgubbe", "hands: {A: 2♦, B: 3♦, C: 4♦}, stock: A♥, trump: ♥", "no trumps"),
        ("skitgubbe", "hands: {A: 2♦, B: 3♦}, stock: A♥", "C has no card"),
        ("skitgubbe", "hands: {A: 2♦, B: 3♦}, trump: ♥, won: {A: 9♣}", "first part"),
        ("skitgubbe", "hands: {A: 2♦, B: 3♦}", "trump suit is missing"),
        ("knorri", "table: 3♣, stock: 9♠", "two of clubs must be in play"),
        ("knorri", "hands: {A: 3♣, B: 4♣}, opening: true", "two of clubs must be in play"),
        ("knorri", "hands: {A: 2♣, B: 4♣}, opening: true, lead: A", "leave out “lead”"),
        ("knorri", "hands: {A: 2♣, B: 4♣}, table: 9♠", "first part"),
    ],
)
def test_a_start_that_mixes_the_parts_or_cannot_be_played_is_refused(game, start, why):
    with pytest.raises(ReplayError, match=why):
        holds(game, start, "expect: {over: false}", seats="A B C")


@pytest.mark.parametrize(("players", "seed"), [(3, 259), (3, 299), (4, 36), (4, 59)])
def test_computers_do_not_hand_skitgubbe_s_top_card_round_for_ever(players, seed):
    assert play_out(GAMES["skitgubbe"].variant(players, {}), ["sensible"] * players, Random(seed)).result
