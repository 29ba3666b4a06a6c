"""Ready-made moves, so that listing them builds no new objects."""

from functools import lru_cache
from itertools import combinations, groupby
from operator import attrgetter

from durak.model.cards import CARDS, Card, Cards
from durak.model.hands import ByRank
from durak.model.moves import Move, Moves

rank_of = attrgetter("rank")


@lru_cache(maxsize=512)
def singles(word: str) -> dict[Card, Move]:
    """Each card's move on its own."""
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


@lru_cache(maxsize=512)
def one_by_one(word: str) -> ByRank[Move]:
    """A move for each card; identical cards give one."""
    return ByRank(lambda run: tuple(map(singles(word).__getitem__, dict.fromkeys(run))))


@lru_cache(maxsize=512)
def of_one_rank(word: str, most: int) -> ByRank[Move]:
    """A move for every choice of one to `most` cards of one rank, by the highest card chosen."""

    def for_rank(run: Cards) -> Moves:
        return tuple(dict.fromkeys(m for n in range(len(run)) for m in subsets(word, run[: n + 1], most)))

    return ByRank(for_rank)
