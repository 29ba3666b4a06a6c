"""The leads that can be built from pairs, in a hand without identical cards.

A hand of eighteen cards has about a thousand of them. Each is a single card, or comes from a core, which is the
hand's cards of one or two ranks: a pair or more of each, and perhaps an odd card of another rank. Every choice of
pairs has a row of ready-made moves, one for each odd card, so listing is mostly picking the hand's cards out of rows.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, combinations
from operator import itemgetter
from typing import NamedTuple, overload

from durak.games.core.listing import one_by_one, rank_groups
from durak.model.cards import ORDINARY, Card, Cards
from durak.model.hands import COUNT, ByRank, Hand, cards_in
from durak.model.memo import Memo
from durak.model.moves import Move, Moves

#: How many cards a lead may have.
Sizes = tuple[int, ...]
Core = tuple[Cards, ...]

_SINGLES = one_by_one("lead")
_RUNS = ByRank[Cards](lambda run: (run,) if len(run) > 1 else ())


def _is_lead(cards: Cards, sizes: Sizes) -> bool:
    """All pairs, but for one card. The odd card may match a pair, and two pairs may match each other."""
    unpaired = 0
    for card in cards:
        unpaired ^= 1 << card.rank
    return len(cards) in sizes and unpaired.bit_count() <= 1


class PairLeads(Sequence[Move]):
    """The leads of these `sizes`. Counting, indexing and `in` do without listing them."""

    __slots__ = ("_cores", "_ends", "_hand", "_sizes")

    def __init__(self, hand: Hand, sizes: Sizes) -> None:
        runs = sorted(_RUNS.all(hand), key=len)
        self._hand, self._sizes, self._cores = hand, sizes, _cores(runs)
        self._ends = _ends(tuple(map(len, runs)), hand & COUNT, sizes)

    def __len__(self) -> int:
        return self._ends[-1]

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move) or not _is_lead(move.cards, self._sizes):
            return False
        not_held = move._weight & ~(self._hand | COUNT)  # A card named twice is among them.
        return not not_held and move is Move("lead", tuple(sorted(move.cards)))

    def __iter__(self) -> Iterator[Move]:
        moves, numbers = list(_SINGLES.all(self._hand)[: self._ends[0]]), bytes(cards_in(self._hand))
        for used, leads, paired, rows in map(_YIELDS[self._sizes].__getitem__, self._cores):
            moves += leads
            if paired and (odd := numbers.translate(None, used)):
                pick = itemgetter(*odd) if len(odd) > 1 else itemgetter(slice(odd[0], odd[0] + 1))
                if not rows:
                    rows[:] = map(_row, paired)
                for row in rows:
                    moves += pick(row)
        return iter(moves)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        place = range(self._ends[-1])[index]
        if isinstance(place, range):
            return tuple(map(self.__getitem__, place))
        before = bisect(self._ends, place) - 1
        if before < 0:
            return _SINGLES.all(self._hand)[place]
        used, leads, paired, _ = _YIELDS[self._sizes][self._cores[before]]
        place -= self._ends[before]
        if place < len(leads):
            return leads[place]
        odd = [card for card in cards_in(self._hand) if card not in used]
        pairs, card = divmod(place - len(leads), len(odd))
        return _with_odd(paired[pairs], odd[card])

    def __eq__(self, other: object) -> bool:
        """Like the tuples in which other moves are listed."""
        return tuple(self) == (tuple(other) if isinstance(other, PairLeads) else other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


class _Yield(NamedTuple):
    """Of a core: its cards' numbers, the leads that need no other card, and the pairs that take an odd one."""

    used: bytes
    leads: Moves
    paired: tuple[Cards, ...]
    rows: list[Moves]  # of those pairs, once they are needed


def _cores(runs: list[Cards]) -> tuple[Core, ...]:
    return (*combinations(runs, 1), *combinations(runs, 2))


def _yield(sizes: Sizes, core: Core) -> _Yield:
    choices: list[Cards] = [()]
    for run in sorted(core):
        choices = [
            chosen + more
            for chosen in choices
            for size in range(2, min(len(run), sizes[-1] - len(chosen)) + 1)
            for more in combinations(run, size)
        ]
    return _Yield(
        bytes(sum(core, ())),
        tuple(filter(None, [_lead(chosen, sizes) for chosen in choices])),
        tuple([chosen for chosen in choices if len(chosen) + 1 in sizes and len(chosen) % 2 == 0]),
        [],
    )


@cache
def _lead(cards: Cards, sizes: Sizes) -> Move | None:
    return Move("lead", cards) if _is_lead(cards, sizes) else None


def _with_odd(pairs: Cards, odd: Card) -> Move:
    return Move("lead", tuple(sorted((*pairs, odd))))


@cache
def _row(pairs: Cards) -> Moves:
    """The lead of these pairs with each odd card, at the card's number."""
    moves = [_with_odd(pairs, card) for card in ORDINARY]
    return (*moves[:1] * ORDINARY[0], *moves)


_YIELDS: Memo[Sizes, Memo[Core, _Yield]] = Memo(lambda sizes: Memo(partial(_yield, sizes)))


@lru_cache(maxsize=1 << 14)
def _ends(lengths: tuple[int, ...], held: int, sizes: Sizes) -> tuple[int, ...]:
    """Where the single cards end among a hand's leads, and then each core's leads. Only the runs' lengths matter."""
    runs = [run[:length] for run, length in zip(_WHOLE_RANKS, lengths, strict=False)]
    yields = map(_YIELDS[sizes].__getitem__, _cores(runs))
    counts = [len(leads) + len(paired) * (held - len(used)) for used, leads, paired, _ in yields]
    return tuple(accumulate(counts, initial=held if 1 in sizes else 0))


_WHOLE_RANKS = rank_groups(ORDINARY)
