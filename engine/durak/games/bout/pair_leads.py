"""The leads that can be built from pairs.

A hand of eighteen cards has about a thousand of them, and listing them is what bounds the speed of these games.
So each choice of pairs keeps a row of ready-made moves, one for each odd card, and a hand picks from the rows.
"""

from functools import lru_cache, partial
from itertools import chain, combinations, product
from operator import itemgetter
from typing import NamedTuple

from durak.games.core.listing import one_by_one
from durak.model.cards import Card, Cards, pack
from durak.model.hands import ByRank, Hand, only
from durak.model.memo import Memo
from durak.model.moves import Move, Moves

#: How many cards a lead may have.
Sizes = tuple[int, ...]
#: Most games have no such cards, and their rows are made the sooner without them.
_BELOW_SIX = only(lambda card: card not in pack(36))
_SINGLES = one_by_one("lead")
_DISTINCT = ByRank[Card](lambda group: tuple(dict.fromkeys(group)))
#: A hand's cards of each rank of which it has a pair or more.
_GROUPS = ByRank[Cards](lambda group: (group,) if len(group) > 1 else ())


def pair_leads(hand: Hand, sizes: Sizes) -> Moves:
    """Single cards, then the leads whose pairs are of one rank, then those whose pairs are of two."""
    leads = list(_SINGLES.all(hand)) if 1 in sizes else []
    groups, held = sorted(_GROUPS.all(hand), key=len), bytes(_DISTINCT.all(hand))
    from_groups = _FROM_GROUPS[sizes, 52 if hand & _BELOW_SIX else 36]
    for chosen in chain(combinations(groups, 1), combinations(groups, 2)):
        used, whole, rows = from_groups[chosen]
        leads += whole
        if rows and (odd := held.translate(None, used)):
            pick = itemgetter(*odd) if len(odd) > 1 else itemgetter(slice(odd[0], odd[0] + 1))
            for row in rows:
                leads += pick(row)
    return tuple(leads)


class _GroupLeads(NamedTuple):
    #: The groups' cards, as numbers. No odd card of another rank is among them.
    used: bytes
    #: The leads that need no card from outside the groups.
    whole: Moves
    #: For each choice of pairs that takes an odd card, the lead with each card at that card's number.
    rows: tuple[Moves, ...]


def _from_groups(sizes: Sizes, pack_size: int, groups: tuple[Cards, ...]) -> _GroupLeads:
    """The leads that use a pair or more from each group. A lead is all pairs, but for one card at most."""
    choices = map(_pair_or_more, sorted(groups))
    whole, rows = [], []
    for parts in product(*choices):
        cards: Cards = sum(parts, ())
        unpaired = sum(len(part) % 2 for part in parts)
        if unpaired <= 1 and len(cards) in sizes:
            whole.append(_lead(cards))
        if not unpaired and len(cards) + 1 in sizes:
            rows.append(_row(cards, pack_size))
    return _GroupLeads(bytes(sum(groups, ())), tuple(whole), tuple(rows))


def _pair_or_more(group: Cards) -> list[Cards]:
    sizes = range(2, len(group) + 1)
    return list(dict.fromkeys(some for size in sizes for some in combinations(group, size)))


_FROM_GROUPS: Memo[tuple[Sizes, int], Memo[tuple[Cards, ...], _GroupLeads]] = Memo(
    lambda key: Memo(partial(_from_groups, *key)), most=32
)


@lru_cache(maxsize=1 << 13)
def _row(pairs: Cards, pack_size: int) -> Moves:
    cards = pack(pack_size)
    leads = tuple(_lead((*pairs, card)) for card in cards)
    padding = leads[:1] * cards[0]  # The cards' numbers do not start at zero.
    return padding + leads


def _lead(cards: Cards) -> Move:
    return Move("lead", tuple(sorted(cards)))
