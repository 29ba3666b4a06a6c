"""Playing with no stock: the whole pack is dealt, or what is left over is put aside."""

from dataclasses import dataclass

from durak.games.bout import modern_rules
from durak.games.bout.supply import Supply
from durak.games.core.conflicts import Conflict
from durak.games.core.dealing import WholePack, WithStock
from durak.games.core.layout import Layout
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.games.core.zones import DISCARD, STOCK
from durak.model.cards import Cards
from durak.model.events import Event, EventKind, Log
from durak.model.text import Message, Text

_SHOWN_AND_PUT_ASIDE = EventKind("modern-shown-and-put-aside", shown_in=DISCARD, turns_trump=True)
_REST_PUT_ASIDE = EventKind("modern-rest-put-aside")


@dataclass(frozen=True)
class _WithoutStock(WithStock):
    """The card after the hands shows trumps; it and the rest go to the discard in dealing order."""

    trump_fact = Message("fact-trump-next-card")
    turned_kind = _SHOWN_AND_PUT_ASIDE

    @property
    def hands_fact(self) -> Text:
        return Message("fact-deal-no-stock", hand=self.hand)

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        layout = super().lay_out(deck, layout, log)
        rest = layout.cards(STOCK)
        if log and rest:
            log(Event(_REST_PUT_ASIDE, self.rule, number=len(rest)))
        return layout.with_cards({STOCK: (), DISCARD: rest[-1:] + rest[:-1]})


def _change(parts: Parts, deal: str) -> Parts:
    if deal == "six":
        return parts
    rule, keys = modern_rules.DEAL, parts.deal.keys
    dealing = WholePack(rule, keys) if deal == "all" else _WithoutStock(rule, modern_rules.HAND, keys)
    return parts._replace(deal=dealing).with_play(supply=Supply())


_NO_STOCK = ("all", "no-stock")

HOUSE_RULE = HouseRule(
    name="deal",
    order=85,
    values=("six", *_NO_STOCK),
    default="six",
    rule=modern_rules.DEAL,
    change=_change,
    conflicts=(
        Conflict({"deal": _NO_STOCK, "endless": (True,)}, Message("conflict-endless-without-stock")),
        Conflict(
            {"deal": _NO_STOCK, "trump_card": ("swap", "hidden")},
            Message("conflict-trump-card-without-stock"),
        ),
    ),
)
