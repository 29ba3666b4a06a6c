"""The leads that can be built from pairs.

A hand of eighteen cards has about a thousand of them, and listing them is what bounds the speed of these games.
So each choice of pairs keeps a row of ready-made moves, one for each odd card, and a hand picks from the rows.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, combinations, product
from operator import itemgetter
from typing import NamedTuple, overload

from durak.games.core.listing import one_by_one
from durak.model.cards import ORDINARY, Cards
from durak.model.hands import ByRank, Hand, cards_in, copies
from durak.model.memo import Memo
from durak.model.moves import Move, Moves

#: How many cards a lead may have.
Sizes = tuple[int, ...]
_SINGLES = one_by_one("lead")
#: A hand's cards of each rank of which it has a pair or more.
_GROUPS = ByRank[Cards](lambda group: (group,) if len(group) > 1 else ())


class PairLeads(Sequence[Move]):
    """A hand's leads of these `sizes`. They are listed when first needed, and `in` does not need them."""

    __slots__ = ("_hand", "_listed", "_sizes")

    def __init__(self, hand: Hand, sizes: Sizes) -> None:
        self._hand, self._sizes = hand, sizes
        self._listed: list[Move] = []

    @property
    def _all(self) -> list[Move]:
        if not self._listed:
            self._listed = _leads(self._hand, self._sizes)
        return self._listed

    def __contains__(self, move: object) -> bool:
        return (
            isinstance(move, Move)
            and all(copies(self._hand, card) >= move.cards.count(card) for card in move.cards)
            and move in _using_all(move._hand, self._sizes)
        )

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[Move]:
        return iter(self._all)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        return tuple(self._all[index]) if isinstance(index, slice) else self._all[index]

    def __eq__(self, other: object) -> bool:
        """Like the tuples in which other moves are listed."""
        return tuple(self) == (tuple(other) if isinstance(other, PairLeads) else other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


def _leads(hand: Hand, sizes: Sizes) -> list[Move]:
    """Single cards, then the leads whose pairs are of one rank, then those whose pairs are of two."""
    leads = list(_SINGLES.all(hand)) if 1 in sizes else []
    groups, held = sorted(_GROUPS.all(hand), key=len), bytes(dict.fromkeys(cards_in(hand)))
    from_groups = _FROM_GROUPS[sizes]
    for chosen in chain(combinations(groups, 1), combinations(groups, 2)):
        used, whole, rows = from_groups[chosen]
        leads += whole
        if rows and (odd := held.translate(None, used)):
            pick = itemgetter(*odd) if len(odd) > 1 else itemgetter(slice(odd[0], odd[0] + 1))
            for row in rows:
                leads += pick(row)
    return leads


@lru_cache(maxsize=1 << 14)
def _using_all(cards: Hand, sizes: Sizes) -> Moves:
    return tuple(lead for lead in _leads(cards, sizes) if lead._hand == cards)


class _GroupLeads(NamedTuple):
    #: The groups' cards, as numbers. No odd card of another rank is among them.
    used: bytes
    #: The leads that need no card from outside the groups.
    whole: Moves
    #: For each choice of pairs that takes an odd card, the lead with each card at that card's number.
    rows: tuple[Moves, ...]


def _from_groups(sizes: Sizes, groups: tuple[Cards, ...]) -> _GroupLeads:
    """The leads that use a pair or more from each group. A lead is all pairs, but for one card at most."""
    choices = map(_pair_or_more, sorted(groups))
    whole, rows = [], []
    for parts in product(*choices):
        cards: Cards = sum(parts, ())
        unpaired = sum(len(part) % 2 for part in parts)
        if unpaired <= 1 and len(cards) in sizes:
            whole.append(_lead(cards))
        if not unpaired and len(cards) + 1 in sizes:
            rows.append(_row(cards))
    return _GroupLeads(bytes(sum(groups, ())), tuple(whole), tuple(rows))


def _pair_or_more(group: Cards) -> list[Cards]:
    sizes = range(2, len(group) + 1)
    return list(dict.fromkeys(some for size in sizes for some in combinations(group, size)))


_FROM_GROUPS: Memo[Sizes, Memo[tuple[Cards, ...], _GroupLeads]] = Memo(
    lambda sizes: Memo(partial(_from_groups, sizes)), most=16
)


@lru_cache(maxsize=1 << 12)
def _row(pairs: Cards) -> Moves:
    leads = tuple(_lead((*pairs, card)) for card in ORDINARY)
    padding = leads[:1] * ORDINARY[0]  # The cards' numbers do not start at zero.
    return padding + leads


@lru_cache(maxsize=1 << 14)
def _lead(cards: Cards) -> Move:
    return Move("lead", tuple(sorted(cards)))
