"""A stock and a trump for each player, and one of each for the table."""

from durak.games.bout.position import BoutPosition
from durak.games.bout.redudu import rules
from durak.games.bout.redudu.position import in_redudu
from durak.games.bout.supply import Stock, shown_trump
from durak.games.core import events
from durak.games.core.dealing import Deal, one_at_a_time, without_jokers_at
from durak.games.core.layout import Layout
from durak.games.core.zones import HANDS, STOCK
from durak.model.cards import Cards
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.text import Message, Text
from durak.model.zones import Zone

STOCKS = Zone("stocks", "stack", per_seat=True, counted=True)

_OWN = EventKind("redudu-own")
_COMMON = EventKind("redudu-common")
_DRAWS_OWN = EventKind("redudu-draws-own", STOCKS, HANDS, masked=True)


class ManyStocksDeal(Deal):
    trump_fact = Message("fact-trump-own-and-common")

    @property
    def hands_fact(self) -> Text:
        return Message("fact-deal-many-stocks", hand=rules.HAND)

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players = len(layout.seats)
        dealt = rules.HAND * players
        places = range(dealt, dealt + players + 1)
        deck = without_jokers_at(deck, places)
        turned, rest = deck[dealt : places.stop], deck[places.stop :]
        size = len(rest) // (players + 1)
        if log:
            log(Event(events.DEALT, rules.DEAL, players - 1, number=rules.HAND))
            for seat in range(players):
                log(Event(_OWN, rules.DEAL, seat, suit=turned[seat].suit))
            log(Event(_COMMON, rules.DEAL, suit=turned[-1].suit))
        return layout.with_cards(
            {
                HANDS: one_at_a_time(deck[:dealt], players),
                STOCKS: {
                    seat: (*rest[seat * size : (seat + 1) * size], turned[seat]) for seat in range(players)
                },
                STOCK: (*rest[players * size :], turned[-1]),
            }
        )


class ManyStocks(Stock):
    zones = (STOCK, STOCKS)
    outlasts_stock = True

    @property
    def trump_keys(self) -> tuple[str, ...]:
        return "trump", "trumps"

    def set_up(self, at: BoutPosition, layout: Layout) -> None:
        super().set_up(at, layout)
        at = in_redudu(at)
        at.stocks = layout.each(STOCKS)
        at.trumps = tuple(
            shown_trump(stock, layout.trumps.get(seat), "trumps", seat)
            for seat, stock in enumerate(at.stocks)
        )
        for seat, name in enumerate(layout.seats):
            if at.hands[seat] and not at.trumps[seat]:
                fault = Message("redudu-no-own-trump", name=name)
                raise SetupError(fault, "trumps")

    def can_draw(self, at: BoutPosition, seat: int) -> bool:
        return bool(in_redudu(at).stocks[seat] or at.stock)

    def draw(self, at: BoutPosition, seat: int, log: Log) -> None:
        at = in_redudu(at)
        own = at.stocks[seat]
        if cards := own[: self.hand - at.count(seat)]:
            at.stocks = (*at.stocks[:seat], own[len(cards) :], *at.stocks[seat + 1 :])
            at.receive(seat, cards)
            if log:
                log(Event(_DRAWS_OWN, self.rule, seat, cards))
        super().draw(at, seat, log)
