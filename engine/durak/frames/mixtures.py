"""Moves that mix ranks. A game may accept them, though it lists each rank's moves apart."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from durak.model.cards import Card, Cards
from durak.model.moves import Move, in_order
from durak.state import State, moves_of, refusal


class Mixture(NamedTuple):
    """A move of this `word` may have any of these `cards`, up to `most` of them."""

    word: str
    cards: Cards
    most: int

    def moves(self) -> Iterator[Move]:
        for size in range(2, self.most + 1):
            yield from (Move(self.word, cards) for cards in combinations(self.cards, size))


def mixtures(state: State, seat: int) -> Iterator[Mixture]:
    listed = moves_of(state, seat)
    pools: dict[str, Counter[Card]] = {}
    for move in listed:
        if move.cards and not move.targets:
            pools[move.word] = pools.get(move.word, Counter()) | Counter(move.cards)
    for word, pool in pools.items():
        cards = tuple(sorted(pool.elements()))
        # The lowest card with the highest ones mixes ranks, if any choice does.
        most = 1
        while most < len(cards) and not refusal(state, seat, Move(word, (cards[0], *cards[-most:]))):
            most += 1
        if most > 1 and in_order(Move(word, (cards[0], cards[-1]))) not in listed:
            yield Mixture(word, cards, most)
