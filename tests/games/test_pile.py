"""The clauses of the pile games that their pages' examples leave out."""

import pytest

from durak.replays.model import ReplayError
from situations import holds


def test_take_all_is_accepted_but_not_listed_where_take_takes_everything():
    steps = "expect: {legal: [take]}\nA take all\nexpect: {table: '', turn: B}"
    holds("navalka", "trump: ♥, pile: 7♣ A♣, hands: {A: 6♠, B: 7♠}", steps)
    holds("navalka", "trump: ♥, pile: A♣, hands: {A: 6♠, B: 7♠}", steps, take="top")


def test_players_without_a_trump_are_asked_in_seat_order_and_then_the_leader_leads():
    start = "trump: ♥, opening: true, lead: B, hands: {A: 6♠, B: 7♥, C: 8♠}"
    holds("navalka", start, "A pass\nC pass\nexpect: {turn: B, legal: [lead 7♥]}", "A B C")


def test_a_last_answer_adds_nothing():
    steps = "A lead 6♠\nB beat 7♠\nexpect: {loser: B, table: 6♠ 7♠}"
    holds("navalka", "trump: ♥, hands: {A: 6♠, B: 7♠ 8♠}", steps, last_answer=True)


def test_the_own_trump_ace_costs_more_than_five_cards():
    start = "trumps: {A: ♠, B: ♥}, pile: 6♣ 7♣ 8♣ 9♣ 10♣ A♠, hands: {A: 6♠, B: 7♠}"
    holds("svoi-kozyri", start, "A take\nexpect: {table: ''}")


def test_own_trumps_must_differ():
    with pytest.raises(ReplayError, match="different suit"):
        holds("svoi-kozyri", "trumps: {A: ♠, B: ♠}, hands: {A: 6♠, B: 7♠}", "A lead 6♠")


def test_the_mover_is_counted_first_when_the_ring_runs_out():
    holds("polsky", "trump: ♥, pile: 6♣, stock: 7♣, lead: B", "B draw\nexpect: {winner: B, out: [B]}")


def test_a_failed_draw_that_empties_the_pile_is_followed_by_a_lead():
    steps = "A draw\nexpect: {turn: A, legal: [lead 9♣, lead 7♣, draw]}"
    holds("polsky", "trump: ♥, pile: 9♣, stock: 7♣ 8♣", steps)


@pytest.mark.parametrize("game", ["navalka", "navalka-five", "polsky"])
def test_adding_nothing_after_a_last_card_is_not_a_turn_to_pass(game):
    stock = "" if game == "navalka" else "stock: 9♠, "
    holds(game, f"trump: ♥, pile: 6♣, {stock}hands: {{A: 7♣, B: 7♠}}", "A beat 7♣\nrefuse: A pass")
