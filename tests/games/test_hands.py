"""Hands kept as integers, against plain lists of cards."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from durak.games import GAMES
from durak.games.bout.attack import OneRank
from durak.games.bout.modern_rules import LEAD
from durak.model.cards import CARDS, JOKERS, pack
from durak.model.hands import COUNT, MOST_COPIES, TWINS, cards_in, hand_of, holds, only_suit
from durak.model.memo import Memo


def some_hands():
    rng = random.Random(0)
    for packs in (1, 1, 2, 4):
        cards = (pack(52) + JOKERS) * packs
        yield from (sorted(rng.sample(cards, size)) for size in range(0, 40, 3))


def test_a_hand_gives_back_its_cards_its_length_and_its_parts():
    for cards in (*some_hands(), sorted([*CARDS.values()] * MOST_COPIES)):
        hand = hand_of(reversed(cards))
        assert list(cards_in(hand)) == cards
        assert hand & COUNT == len(cards)
        assert bool(hand & TWINS) == (len(set(cards)) < len(cards))
        assert {card for card in CARDS.values() if holds(hand, card)} == set(cards)
        assert list(cards_in(hand & only_suit("♦"))) == [card for card in cards if card.suit == "♦"]


@pytest.mark.parametrize("room", range(7))
def test_the_leads_of_one_rank_are_every_choice_that_fits_each_once(room):
    for cards in some_hands():
        runs = [[card for card in cards if card.rank == rank] for rank in range(2, 16)]
        expected = {some for run in runs for size in range(1, room + 1) for some in combinations(run, size)}
        assert sorted(move.cards for move in OneRank(LEAD).moves(hand_of(cards), room)) == sorted(expected)


def test_a_game_with_more_copies_of_a_card_than_a_hand_can_count_is_refused():
    usual = GAMES["prostoy"]
    huge = replace(usual, assemble=lambda players: usual.assemble(players)._replace(packs=16))
    with pytest.raises(ValueError, match="at most 15 copies"):
        huge.variant(2, {})


def test_a_memo_stays_within_its_size_and_right():
    squares = Memo(lambda number: number * number, most=3)
    assert [squares[number] for number in (1, 2, 3, 4, 1, 4)] == [1, 4, 9, 16, 1, 16]
    assert len(squares) <= 3
