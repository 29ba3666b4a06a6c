"""Ready-made moves, so that listing them builds no new objects."""

from functools import cache, lru_cache
from itertools import combinations, groupby
from operator import attrgetter
from typing import Any

from durak.cards import CARDS, Cards
from durak.games.core.hand import Hand, cards_in
from durak.moves import Move, Moves

rank_of = attrgetter("rank")


@cache
def singles(word: str) -> dict[int, Move]:
    """Each card's move on its own, by the card or its number."""
    return {card: Move(word, (card,)) for card in CARDS.values()}


def rank_groups(hand: Cards) -> list[Cards]:
    """A sorted hand, cut into runs of one rank."""
    return [tuple(group) for _, group in groupby(hand, rank_of)]


@lru_cache(maxsize=1 << 15)
def subsets(word: str, cards: Cards, most: int) -> Moves:
    """A move for every choice of one to `most` of the sorted `cards`; identical cards give one move."""
    sizes = range(1, min(most, len(cards)) + 1)
    choices = dict.fromkeys(choice for size in sizes for choice in combinations(cards, size))
    return tuple(Move(word, choice) for choice in choices)


def of_one_rank(word: str, hand: Hand, most: int) -> Moves:
    """A move for every choice of one to `most` cards of one rank.

    Hands seldom recur, but runs of one rank do. So the hand is read card by card through a table for each run, which
    gives the moves that the next card adds and the table to go on with. The tables are filled as they are needed.
    """
    moves: Moves = ()
    table = _table_after(word, most, ())
    for number in hand:
        added, table = table[number] or _fill(table, number)
        moves += added
    return moves


#: The same for a part of a hand, of a few cards: those do recur.
few_of_one_rank = lru_cache(maxsize=1 << 14)(of_one_rank)


@cache
def _table_after(word: str, most: int, run: Cards) -> list[Any]:
    """Indexed by card number. No card has the number 0, so that place says whose table it is."""
    return [(word, most, run), *[None] * max(CARDS.values())]


def _fill(table: list[Any], number: int) -> Any:
    word, most, run = table[0]
    (card,) = cards_in(bytes([number]))
    table[number] = _entry(word, most, (*run, card) if run and run[0].rank == card.rank else (card,))
    return table[number]


@cache
def _entry(word: str, most: int, run: Cards) -> tuple[Moves, list[Any]]:
    added = tuple(move for move in subsets(word, run, most) if move not in subsets(word, run[:-1], most))
    return added, _table_after(word, most, run)
