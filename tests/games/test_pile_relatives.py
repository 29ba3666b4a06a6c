"""Cover and Pile On, Besicovitch's Game and Dudák: the corners that the pages' examples leave out."""

import pytest

from durak import DurakError, IllegalMove, Move, deal
from situations import holds


def test_three_players_take_a_plain_card_alone_and_a_trump_with_two_more():
    holds(
        "kryt-navalivat",
        "pile: 6♠ 8♠ 7♥ J♥ 9♣, hands: {A: 6♣ 7♣ 7♠, B: Q♥ 8♦ 9♠, C: 6♥ 8♣ 10♠}, stock: K♠ A♠ Q♣ K♦",
        """
        A take
        expect: {turn: B, stock: 4, table: 6♠ 8♠ 7♥ J♥}
        B beat Q♥
        expect: {stock: 4}
        B add 8♦
        C take
        expect: {turn: A, stock: 2, table: 6♠ 8♠ 7♥, hands: {B: 9♠ K♠ A♠, C: 6♥ 8♣ 10♠ J♥ Q♥ 8♦}}
        """,
        seats="A B C",
    )


def test_a_six_taken_from_the_pile_may_be_swapped():
    holds(
        "kryt-navalivat",
        "pile: 6♣, hands: {A: 7♦ 8♦ 9♦, B: 7♥ 8♥ 9♥}, stock: 7♠ 8♠ Q♣",
        """
        A take
        B lead 7♥
        A swap 6♣
        expect: {turn: A, trump: ♣, stock: 2, legal: [beat Q♣, take]}
        """,
    )


def test_the_last_player_draws_the_game_by_beating_an_added_card():
    holds(
        "kryt-navalivat",
        "trump: ♠, pile: 6♦, hands: {A: 7♦ 9♥, B: 10♥}",
        """
        A beat 7♦
        A add 9♥
        B beat 10♥
        expect: {over: true, winner: null, loser: null}
        """,
    )


def test_after_a_last_beat_that_draws_the_next_player_lays_and_may_first_swap():
    holds(
        "kryt-navalivat",
        "pile: 7♦, hands: {A: 8♦, B: 6♣ 9♥}, stock: 7♠ 8♠ 9♠ 10♠ Q♣",
        """
        A beat 8♦
        expect: {turn: B, hands: {A: 7♠ 8♠ 9♠}, legal: [add 6♣, add 9♥, swap 6♣]}
        B swap 6♣
        B add 9♥
        expect: {turn: A, stock: 0, hands: {B: Q♣ 10♠ 6♣}}
        """,
    )


def test_the_turned_card_must_agree_with_a_named_trump():
    with pytest.raises(DurakError, match="Q♣"):
        holds("kryt-navalivat", "trump: ♥, hands: {A: 8♦, B: 9♥}, stock: Q♣", "A lead 8♦")


def test_the_dealers_black_cards_settle_both_hands():
    holds(
        "besicovitch",
        "deck: 9♠ A♠ 10♠ 9♣ J♠ K♣ Q♠ 9♦ K♠ 10♦ 10♣ J♦ J♣ Q♦ Q♣ K♦ A♣ A♦ 9♥ 10♥ J♥ Q♥ K♥ A♥",
        """
        expect: {turn: B, trumps: {A: ♦, B: ♠}, hands: {B: A♠ 9♣ K♣ 9♦ 10♦ J♦ Q♦ K♦ 10♥ J♥ Q♥ A♥}}
        expect: {hands: {A: A♦ 9♥ K♥ 9♠ 10♠ J♠ Q♠ K♠ 10♣ J♣ Q♣ A♣}}
        B lead Q♥
        expect: {legal: [beat K♥, beat A♦, take]}
        """,
        pack=24,
    )


def test_both_players_see_both_hands():
    state = deal("besicovitch", 2, seed=1)
    assert state.view(0).hands == state.view(1).hands
    assert all(len(hand) == 18 and None not in hand for hand in state.view(0).hands)


def test_a_lifted_card_may_be_added():
    holds(
        "dudak",
        "pile: 9♠ 10♦ A♣, hands: {A: Q♦ 7♥, B: 8♣, C: 9♣, D: 10♣}",
        """
        A lift
        expect: {table: 9♠ 10♦, hands: {A: Q♦ 7♥}, legal: [beat Q♦, lift]}
        A beat Q♦
        A add A♣
        expect: {turn: B, table: 9♠ 10♦ Q♦ A♣, hands: {A: 7♥}}
        """,
        seats="A B C D",
    )


def test_a_player_who_is_out_keeps_a_suit_and_may_be_given_the_last():
    holds(
        "dudak",
        "trumps: {B: ♠, C: ♦}, hands: {A: 7♥ 8♥, C: 9♣}",
        """
        refuse: A declare ♠ under dudak.declare
        A declare ♥
        expect: {trumps: {A: ♥, B: ♠, C: ♦, D: ♣}}
        """,
        seats="A B C D",
    )


def test_three_players_leave_out_the_black_sevens():
    state = deal("dudak", 3, seed=1)
    cards = {str(card) for seat in range(3) for card in state.view(seat).hands[seat]}
    assert len(cards) == 30 and {card for card in cards if card[0] == "7"} == {"7♦", "7♥"}


def test_two_players_cannot_share_a_declared_suit():
    with pytest.raises(DurakError, match="both have"):
        holds("dudak", "trumps: {A: ♠, C: ♠}, hands: {A: 7♥, B: 8♥}", "A lead 7♥", seats="A B C")


def test_a_declaration_must_name_a_suit():
    with pytest.raises(IllegalMove, match="must name a suit"):
        deal("dudak", 4, seed=1).play(Move("declare"))
