"""The leads that a hand has by a pattern of ranks, counted and indexed without being built one by one.

A hand of eighteen cards has about a thousand leads with pairs, and a player makes one of them.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import overload

from durak.cards import Cards
from durak.games.core.listing import rank_groups
from durak.moves import Move

#: How many cards come from each of several ranks, largest first: (2, 2, 1) is two pairs and another card.
Pattern = tuple[int, ...]


class PatternLeads(Sequence[Move]):
    """For a hand without identical cards."""

    def __init__(self, hand: Cards, patterns: tuple[Pattern, ...]) -> None:
        self._hand, self._patterns = hand, patterns
        self._groups = sorted(rank_groups(hand), key=len)
        self._sizes = tuple(map(len, self._groups))
        self._counts = _counts(self._sizes, patterns)

    def __len__(self) -> int:
        return sum(self._counts)

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move) or move != Move(
            "lead", tuple(filter(move.cards.__contains__, self._hand))
        ):
            return False
        return tuple(sorted(map(len, rank_groups(move.cards)), reverse=True)) in self._patterns

    def __iter__(self) -> Iterator[Move]:
        for pattern in self._patterns:
            for cards in self._all(0, pattern):
                yield Move("lead", tuple(sorted(cards)))

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        places = range(len(self))[index]
        if isinstance(places, range):
            return tuple(self[place] for place in places)
        for pattern, count in zip(self._patterns, self._counts, strict=True):
            if places < count:
                return Move("lead", tuple(sorted(self._nth(pattern, places))))
            places -= count
        raise IndexError(index)

    def __repr__(self) -> str:
        return repr(tuple(self))

    def _all(self, first: int, pattern: Pattern) -> list[Cards]:
        if not pattern:
            return [()]
        found = []
        for size, rest, _, ways in _branches(self._sizes[first:], pattern):
            tails = self._all(first + 1, rest) if ways else []
            found += [head + tail for head in combinations(self._groups[first], size) for tail in tails]
        return found

    def _nth(self, pattern: Pattern, index: int) -> Cards:
        cards: Cards = ()
        for first, group in enumerate(self._groups):
            for size, rest, tails, ways in _branches(self._sizes[first:], pattern):
                if index < ways:
                    if size:
                        head, index = divmod(index, tails)
                        cards += tuple(combinations(group, size))[head]
                        pattern = rest
                    break
                index -= ways
            if not pattern:
                break
        return cards


@cache
def _branches(sizes: tuple[int, ...], pattern: Pattern) -> tuple[tuple[int, Pattern, int, int], ...]:
    """What the first rank can give: how many cards, the pattern left, its ways in the other ranks, and all ways."""
    if not sizes:
        return ()
    rests = {0: pattern} | {
        size: pattern[:place] + pattern[place + 1 :] for place, size in enumerate(pattern)
    }
    tails = {size: _ways(sizes[1:], rest) for size, rest in rests.items()}
    return tuple(
        (size, rest, tails[size], comb(sizes[0], size) * tails[size]) for size, rest in rests.items()
    )


def _ways(sizes: tuple[int, ...], pattern: Pattern) -> int:
    return sum(branch[-1] for branch in _branches(sizes, pattern)) if pattern else 1


@lru_cache(maxsize=1 << 14)
def _counts(sizes: tuple[int, ...], patterns: tuple[Pattern, ...]) -> tuple[int, ...]:
    return tuple(_ways(sizes, pattern) for pattern in patterns)
