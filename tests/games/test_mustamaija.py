"""Mustamaija: its situations, its starts in the middle of a bout, and how the computer leads."""

from random import Random

import pytest

from durak import State
from durak.computer.players import computer_move
from durak.games import GAMES
from durak.replays import ReplayError
from situations import holds

SIX_CLUBS = "table: [2♣, 3♣, 4♣, 5♣, 6♣, 7♣]"
FIVE_CARDS = "8♣ 9♣ 10♣ J♣ K♣"


def test_while_there_is_a_stock_a_lead_may_outnumber_the_defenders_hand():
    holds(
        "mustamaija",
        f"hands: {{A: 2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 7♦, B: {FIVE_CARDS}, C: Q♠}}, stock: A♣ 2♦ 3♦ 4♦ 5♦ 6♦ 8♦ 9♦ 2♥",
        """
        refuse: A lead 7♣ 7♦ under mustamaija.lead
        A lead 2♣ 3♣ 4♣ 5♣ 6♣ 7♣
        expect: {turn: B, stock: 5, hands: {A: 7♦ A♣ 2♦ 3♦ 4♦}}
        refuse: A add A♣
        B beat 3♣ with 8♣
        B beat 4♣ with 9♣
        B beat 5♣ with 10♣
        B beat 6♣ with J♣
        B beat 7♣ with K♣
        expect: {legal: [take]}
        B take
        expect: {turn: C, stock: 1, hands: {B: 2♣ 5♦ 6♦ 8♦ 9♦, C: Q♠}}
        """,
        seats="A B C",
    )


def test_the_queen_and_then_the_trumps_keep_the_lead_for_the_weak_cards():
    """After Pagat's first exercise."""
    holds(
        "mustamaija",
        "trump: ♥, hands: {A: A♥ 4♥ Q♠ 3♦ 7♦, B: Q♥ A♠ 8♦ J♦}",
        """
        A lead Q♠
        expect: {legal: [take]}
        B take
        A lead A♥ 4♥
        B beat 4♥ with Q♥
        B take
        expect: {turn: A, discard: 4♥ Q♥}
        A lead 3♦ 7♦
        B beat 3♦ with 8♦
        B beat J♦
        expect: {out: [A], loser: B}
        """,
    )


def test_a_leader_who_has_yet_to_draw_does_so_at_a_start_in_the_middle_of_a_bout():
    holds(
        "mustamaija",
        f"{SIX_CLUBS}, hands: {{A: '', B: {FIVE_CARDS}}}, stock: 2♦ 3♦ 4♦ 5♦ 6♦ 2♥",
        "expect: {turn: B, stock: 1, out: [], hands: {A: 2♦ 3♦ 4♦ 5♦ 6♦}}",
    )


def test_a_long_lead_may_have_emptied_the_stock():
    holds("mustamaija", f"trump: ♥, {SIX_CLUBS}, hands: {{A: 2♥, B: {FIVE_CARDS}}}", "expect: {turn: B}")


@pytest.mark.parametrize(
    ("start", "why"),
    [
        (f"trump: ♥, {SIX_CLUBS}, hands: {{A: 2♦, B: {FIVE_CARDS}}}", "holds only"),
        (f"trump: ♥, {SIX_CLUBS}, hands: {{A: 2♥ 3♥ 4♥ 5♥ 6♥ 7♥, B: {FIVE_CARDS}}}", "holds only"),
        (f"trump: ♥, {SIX_CLUBS}, hands: {{A: 2♥, B: 8♣ 9♣ 10♣ J♣}}", "holds only"),
        ("trump: ♥, table: [2♣ 8♣, 3♣ 9♣, 4♣, 5♣], hands: {A: 2♥, B: J♣}", "holds only"),
        ("trump: ♥, table: [2♣, 2♦], hands: {A: 2♥, B: 8♣ 9♣}", "one suit"),
        ("trump: ♥, table: [Q♠ A♥], hands: {A: 2♥, B: 8♣}", "Black Maria"),
        ("trump: ♠, hands: {A: 2♥, B: 8♣}", "never trumps"),
        ("stock: 3♥ 3♠, hands: {A: 2♥, B: 8♣}", "never trumps"),
    ],
)
def test_a_start_that_could_not_have_arisen_says_why(start, why):
    with pytest.raises(ReplayError, match=why):
        holds("mustamaija", start, "expect: {turn: B}")


def test_the_computer_mostly_leads_several_cards_when_it_can():
    rng, lengths = Random(1), []
    variant = GAMES["mustamaija"].variant(3, {})
    for _ in range(10):
        state = State(variant, variant.start_at_random(rng))
        while not state.over:
            move = computer_move(state, rng=rng)
            if move.word == "lead" and any(len(each.cards) > 1 for each in state.legal_moves()):
                lengths.append(len(move.cards))
            state = state.play(move)
    assert lengths.count(1) < len(lengths) / 3
