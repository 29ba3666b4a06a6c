"""The games led with pairs, clause by clause."""

import random
from collections import Counter
from itertools import combinations

import pytest

import durak
from durak.games.bout.pair_leads import pair_leads
from durak.language.notation import parse_move
from durak.model.cards import pack, spell
from durak.model.hands import hand_of
from durak.state import refusal
from situations import holds


@pytest.mark.parametrize("seed", range(20))
def test_the_leads_are_exactly_the_five_shapes(seed):
    state = durak.deal("nakladka", 2, seed)
    shapes = {(1,), (2,), (2, 1), (3,), (2, 2), (4,), (2, 2, 1), (3, 2), (4, 1)}
    expected = {
        cards
        for size in range(1, 6)
        for cards in combinations(state.view(0).hands[0], size)
        if tuple(sorted(Counter(card.rank for card in cards).values(), reverse=True)) in shapes
    }
    assert {move.cards for move in state.legal_moves()} == expected


@pytest.mark.parametrize("sizes", [(1,), (1, 2), (1, 3), (1, 2, 3, 4), (1, 3, 5), (1, 2, 3, 4, 5)])
def test_a_lead_is_any_cards_of_an_allowed_number_that_are_all_pairs_but_one(sizes):
    rng = random.Random(0)
    for held in range(1, 12):
        cards = sorted(rng.sample(pack(20), held))
        leads = pair_leads(hand_of(cards), sizes)
        tried = [durak.Move("lead", some) for size in range(7) for some in combinations(cards, size)]
        paired = [
            move for move in tried if sum(n % 2 for n in Counter(c.rank for c in move.cards).values()) < 2
        ]
        assert Counter(leads) == Counter(move for move in paired if len(move.cards) in sizes)
        assert not any(durak.Move("lead", (cards[0],) * copies) in leads for copies in range(2, 6))
        assert not any(durak.Move("lead", (card,)) in leads for card in pack(20) if card not in cards)


def test_a_lead_is_never_longer_than_the_defenders_hand():
    holds(
        "s-par",
        "trump: ♦, hands: {A: 6♣ 6♥ 9♠, B: 7♣ 8♠}",
        """
        refuse: A lead 6♣ 6♥ 9♠ under s-par.limit
        refuse: A lead 6♣ 9♠ under s-par.lead
        expect: {legal: [lead 6♣, lead 6♥, lead 9♠, lead 6♥ 6♣]}
        """,
    )


@pytest.mark.parametrize(
    ("game", "lead", "english", "russian"),
    [
        ("s-par", "7♣ 7♦ 9♣ 9♠ J♦ K♥", "five cards at most", "Больше чем пятью картами не ходят"),
        ("s-par", "7♣ 9♣", "No two of these are of one rank", "разного достоинства"),
        ("s-par", "7♣ 9♣ J♦ 7♦", "only the sevens make one", "только одна: семёрки"),
        ("prostoy", "7♣ 7♦", "two cards are never a lead", "двумя картами не ходят"),
        ("prostoy", "7♣ 7♦ 9♣ J♦", "four cards are never a lead", "четырьмя картами не ходят"),
        ("prostoy", "7♣ 9♣ J♦", "without a pair only one card", "без пары ходят только одной"),
        ("prostoy", "7♣ 9♣ 9♠ J♦ K♥", "only the nines make one", "только одна: девятки"),
    ],
)
def test_a_refused_lead_is_told_what_is_wrong_with_its_cards(game, lead, english, russian):
    start = "trump: ♥, hands: {A: 7♣ 7♦ 9♣ 9♠ J♦ K♥, B: 6♠ 8♠ 10♠ Q♠ K♠ A♠}"
    state = holds(game, start, "expect: {turn: A}").moments[0].state
    why = refusal(state, 0, parse_move(f"lead {lead}")).text(("A", "B"))
    assert english in why.en
    assert russian in why.ru


def test_the_card_after_the_hands_shows_trumps_and_is_drawn_last():
    verified = holds(
        "s-par",
        f"deck: {spell(pack(36))}",
        "expect: {hands: {A: 6♠ 6♦ 7♠ 7♦ 8♠, B: 6♣ 6♥ 7♣ 7♥ 8♣}, trump: ♦, stock: 26, turn: A}",
    )
    assert str(verified.moments[0].state.view(0).turned) == "8♦"


def test_the_attacker_draws_first_then_the_others_and_the_defender_last():
    holds(
        "s-par",
        "stock: A♠ A♣ 6♦, hands: {A: 6♣ 7♠ 8♠ 9♠ 10♠, B: 7♣ K♠, C: 7♥ 8♥ 9♥}",
        """
        A lead 6♣
        B beat 7♣
        expect: {hands: {A: A♠ 7♠ 8♠ 9♠ 10♠, B: K♠, C: 7♥ 8♥ 9♥ A♣ 6♦}, turn: B}
        """,
        "A B C",
    )


def test_a_taker_gets_back_the_cards_they_beat_with_and_loses_the_lead():
    holds(
        "s-par",
        "trump: ♦, hands: {A: 6♣ 6♥ 9♠, B: 7♣ 8♠, C: K♠}",
        """
        A lead 6♣ 6♥
        refuse: B beat 7♣ under bout.defend
        B beat 6♣ with 7♣
        B take
        expect: {hands: {B: 6♣ 6♥ 7♣ 8♠}, turn: C}
        """,
        "A B C",
    )


def test_the_defender_answers_the_last_attack_and_may_draw():
    holds(
        "s-par",
        "trump: ♦, hands: {A: 6♣, B: 7♣}",
        """
        A lead 6♣
        expect: {over: false, out: []}
        B beat 7♣
        expect: {out: [A, B], winner: null, loser: null}
        """,
    )


def test_simple_durak_is_led_with_one_three_or_five_cards():
    holds(
        "prostoy",
        "trump: ♦, hands: {A: 6♣ 6♥ 7♣ 7♥ 9♠, B: 8♣ 8♥ 8♠ K♣ K♥}",
        """
        refuse: A lead 6♣ 6♥ under prostoy.lead
        refuse: A lead 6♣ 7♥ 9♠ under prostoy.lead
        refuse: A lead 6♣ 6♥ 7♣ 7♥ under prostoy.lead
        try: [A lead 9♠]
        try: [A lead 6♣ 6♥ 9♠]
        A lead 6♣ 6♥ 7♣ 7♥ 9♠
        """,
    )


def test_in_simple_durak_only_the_unbeaten_cards_are_taken_but_the_lead_is_lost():
    holds(
        "prostoy",
        "trump: ♦, hands: {A: 6♣ 6♥ 9♠ A♠, B: 7♣ 7♥ 8♠, C: K♠}",
        """
        A lead 6♣ 6♥ 9♠
        B beat 6♣ with 7♣
        B beat 6♥ with 7♥
        B take
        expect: {hands: {B: 8♠ 9♠}, discard: 6♣ 7♣ 6♥ 7♥, turn: C}
        """,
        "A B C",
    )


@pytest.mark.parametrize(("players", "size"), [(2, 36), (3, 36), (4, 36), (5, 40), (6, 48), (8, 48), (9, 36)])
def test_the_whole_pack_divides_evenly(players, size):
    hands = durak.deal("s-par-whole", players).view(0).hands
    assert [len(hand) for hand in hands] == [size // players] * players


def test_the_whole_pack_game_is_led_with_pairs_and_has_no_stock():
    holds(
        "s-par-whole",
        f"deck: {spell(pack(36))}",
        """
        expect: {trump: ♥, stock: 0, turn: A}
        refuse: A lead 6♠ 6♦ 7♠ 7♦ 8♠ 8♦ under s-par.lead
        A lead 6♠ 6♦ 7♠ 7♦ 8♠
        """,
    )


@pytest.mark.parametrize(
    ("game", "players", "message"),
    [("s-par-whole", 7, "2–6, 8, 9 players, not 7.*divide evenly"), ("prostoy", 5, "2–4 players, not 5")],
)
def test_an_impossible_number_of_players_says_what_would_work(game, players, message):
    with pytest.raises(durak.SetupError, match=message):
        durak.deal(game, players)
