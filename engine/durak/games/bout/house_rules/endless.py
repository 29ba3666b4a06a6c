"""The discard becomes the stock, again and again."""

from durak.games.bout import modern_rules
from durak.games.bout.play import bout_of
from durak.games.bout.position import BoutPosition
from durak.games.bout.supply import Stock
from durak.games.core.layout import Layout
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.games.core.zones import DISCARD, STOCK
from durak.model.cards import Suit
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Rule, only_if

RULE = only_if(Rule("durak.endless"), endless=True)
_RECYCLED = EventKind("bout-recycled", DISCARD, STOCK)


class _EndlessStock(Stock):
    """When a card must be drawn from an empty stock, the discard becomes the stock."""

    outlasts_stock = recycles = True

    def trump(self, layout: Layout) -> Suit:
        # A stock that was once the discard shows nothing, so a named suit need not agree with it.
        return super().trump(layout.with_cards({STOCK: ()}) if layout.trump else layout)

    def set_up(self, at: BoutPosition, layout: Layout) -> None:
        super().set_up(at, layout)
        at.turned = at.turned and (at.stock[-1].suit == at.trump or layout.opening)

    def can_draw(self, at: BoutPosition, seat: int) -> bool:
        return bool(at.stock or at.discard)

    def draw(self, at: BoutPosition, seat: int, log: Log) -> None:
        super().draw(at, seat, log)
        if at.count(seat) < self.hand and at.discard:
            at.stock, at.discard, at.turned = at.discard, (), False
            if log:
                log(Event(_RECYCLED, RULE, cards=at.stock))
            super().draw(at, seat, log)


def _change(parts: Parts, agreed: bool) -> Parts:
    if not agreed:
        return parts
    fixed_trump = bout_of(parts).supply.fixed_trump
    return parts.with_play(
        supply=_EndlessStock(modern_rules.REFILL, modern_rules.HAND, fixed_trump=fixed_trump)
    )


HOUSE_RULE = HouseRule(name="endless", order=100, rule=RULE, change=_change)
