"""Ready-made moves, so that listing them builds no new objects."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, groupby
from operator import attrgetter

from durak.cards import CARDS, Card, Cards
from durak.moves import Move, Moves

rank_of = attrgetter("rank")


@cache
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


class _Run(dict[Card, "_Run"]):
    """The cards of one rank read so far in a hand, and the `moves` that use the last of them.

    Looking up the next card gives the next run. Hands seldom recur but there are few runs, so each is made once.
    """

    __slots__ = ("cards", "most", "moves", "word")

    def __init__(self, word: str, most: int, cards: Cards) -> None:
        self.word, self.most, self.cards = word, most, cards
        before = subsets(word, cards[:-1], most)
        self.moves = tuple(move for move in subsets(word, cards, most) if move not in before)

    def __missing__(self, card: Card) -> "_Run":
        goes_on = self.cards and self.cards[0].rank == card.rank
        self[card] = _run(self.word, self.most, (*self.cards, card) if goes_on else (card,))
        return self[card]


_run = cache(_Run)


def of_one_rank(word: str, hand: Iterable[Card], most: int) -> Moves:
    """A move for every choice of one to `most` cards of one rank from a sorted hand."""
    moves: list[Move] = []
    run = _run(word, most, ())
    for card in hand:
        run = run[card]
        moves += run.moves
    return tuple(moves)
