"""Leading pairs: the attack of Durak with Pairs and its relatives."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from durak.games.bout.attack import Leads, Limit
from durak.games.bout.pair_leads import pair_leads
from durak.games.bout.play import Bout
from durak.games.bout.supply import Supply
from durak.games.core.listing import rank_groups
from durak.model.cards import Cards
from durak.model.events import Event, EventKind
from durak.model.hands import Hand
from durak.model.moves import Move
from durak.model.rules import Gist, Rule
from durak.model.text import Message, Text, either

LEAD = Rule("s-par.lead")

LIMIT = Rule("s-par.limit")

LEAD_GIST = Gist(LEAD.id, Message("minute-s-par-lead"))
LIMIT_GIST = Gist(LIMIT.id, Message("minute-s-par-limit"))

_TOO_MANY = EventKind("s-par-too-many")
_NO_EXTRA_CARD = EventKind("s-par-no-extra-card")
_NO_PAIRS = EventKind("s-par-no-pairs")
_ONE_PAIR = EventKind("s-par-one-pair")


@lru_cache(maxsize=512)
def _fitting(sizes: tuple[int, ...], room: int) -> tuple[int, ...]:
    return tuple(size for size in sizes if size <= room)


@dataclass(frozen=True, eq=False)
class Pairs(Leads):
    """A lead of one of these `sizes`: as many pairs as fit, and any card to make up an odd size."""

    sizes: tuple[int, ...] = (1, 2, 3, 4, 5)

    def moves(self, hand: Hand, room: int) -> Sequence[Move]:
        return pair_leads(hand, _fitting(self.sizes, room))

    def trait(self) -> Text:
        sizes = either(self.sizes)
        return Message("trait-lead-pairs", sizes=sizes)

    def misshapen(self, cards: Cards) -> Event:
        if len(cards) > max(self.sizes):
            return Event(_TOO_MANY, self.rule, cards=cards, number=max(self.sizes))
        if len(cards) not in self.sizes:
            return Event(_NO_EXTRA_CARD, self.rule, cards=cards)
        pair = next((group for group in rank_groups(cards) if len(group) > 1), ())
        return Event(_ONE_PAIR if pair else _NO_PAIRS, self.rule, cards=cards, targets=pair)


def bout_with_pairs(supply: Supply | None = None) -> Bout:
    return Bout(leads=Pairs(LEAD), limit=Limit(LIMIT), supply=supply or Supply())
