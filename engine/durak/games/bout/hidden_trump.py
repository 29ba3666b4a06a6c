"""Northern Durak: a card lies face down under the turned one, and changes trumps when it is drawn."""

from dataclasses import dataclass

from durak.games.bout.position import BoutPosition
from durak.games.bout.supply import Stock, shown_trump
from durak.games.core.dealing import WithStock
from durak.games.core.layout import Layout
from durak.games.core.zones import HANDS, STOCK
from durak.model.cards import Card, Cards, Suit
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(Rule("durak.hidden-trump"), trump_card="hidden")
#: The turned card, and the one under it.
CARDS_NEEDED = 2

_HIDDEN = EventKind("modern-card-hidden")
_TRUMPS_CHANGE = EventKind("modern-trumps-change", shown_in=HANDS)


@dataclass(frozen=True)
class HiddenTrumpDeal(WithStock):
    trump_fact = Message("fact-trump-hidden")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        layout = super().lay_out(deck, layout, log)
        hidden, *rest = layout.cards(STOCK)
        if log:
            log(Event(_HIDDEN, RULE))
        return layout.with_cards({STOCK: (*rest, hidden)})


class HiddenTrumpStock(Stock):
    under_turned = CARDS_NEEDED - 1

    def trump(self, layout: Layout) -> Suit:
        return shown_trump(layout.cards(STOCK)[:-1], layout.trump, "trump") or layout.named_trump()

    def turned_card(self, at: BoutPosition) -> Card | None:
        return at.stock[-2] if len(at.stock) >= CARDS_NEEDED else None

    def draw(self, at: BoutPosition, seat: int, log: Log) -> None:
        hidden = at.stock[-1:]
        super().draw(at, seat, log)
        if hidden and not at.stock:
            at.trump = hidden[0].suit
            if log:
                log(Event(_TRUMPS_CHANGE, RULE, seat, hidden, suit=at.trump))
