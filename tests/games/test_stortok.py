"""Stortok: its two trump suits, on the table and in play, and a computer that ends the game of 1858."""

from random import Random

import pytest

from durak import State
from durak.computer.players import play_out
from durak.frames.table import view_data
from durak.games import GAMES
from situations import holds


def test_a_finished_round_stays_and_the_player_before_a_taker_leads():
    holds(
        "stortok",
        "hands: {A: A♣ 6♣ 7♣ 8♣ K♦, B: 7♦ 6♠ 7♠ 8♠ 9♠, C: 6♥ Q♣ A♠ 10♠ 9♦}, stock: 9♣ 10♣ J♣ J♠ Q♠ 8♥",
        """
        A lead A♣
        expect: {trump: ♥, stock: 5, legal: [beat 7♦, take]}
        B beat 7♦
        expect: {legal: [beat 9♦, beat 6♥, take]}
        C beat 6♥
        expect: {turn: C, table: A♣ 7♦ 6♥, discard: ''}
        C add Q♣
        A take
        expect: {turn: C, table: '', stock: 2}
        C lead 10♠
        A beat 7♦
        expect: {turn: B, stock: 0, hands: {A: 6♣ 7♣ 8♣ K♦ 9♣ A♣ 6♥ Q♣ 8♥}}
        """,
        seats="A B C",
    )


@pytest.mark.parametrize(
    ("book", "more", "leader"),
    [(1858, "opening: true", "C"), (1858, "opening: true, lead: B", "B"), (1847, "opening: true", "A")],
)
def test_who_opens(book, more, leader):
    start = f"trump: ♥, hands: {{A: 6♣, B: 7♣, C: 8♣}}, {more}"
    holds("stortok", start, f"expect: {{turn: {leader}}}", seats="A B C", book=book)


def test_the_table_shows_the_other_suit_of_the_colour_as_low_trumps():
    variant = GAMES["stortok"].variant(2, {})
    views = (State(variant, variant.start_at_random(Random(seed))).view(0) for seed in range(20))
    tables = [view_data(view, variant) for view in views]
    assert {table["trump"] + table["lowTrump"] for table in tables} == {"♠♣", "♣♠", "♦♥", "♥♦"}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_computer_finishes_the_game_of_1858(players):
    variant = GAMES["stortok"].variant(players, {"book": 1858})
    assert all(play_out(variant, ["sensible"] * players, Random(seed)).result for seed in range(3))
