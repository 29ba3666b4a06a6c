"""A stock and a trump for each player, and one of each for the table."""

from dataclasses import replace

from durak.games.bout.position import BoutPosition
from durak.games.bout.redudu import rules
from durak.games.bout.redudu.position import in_redudu
from durak.games.bout.supply import Stock, shown_trump
from durak.games.core import acts
from durak.games.core.dealing import Deal, one_at_a_time, without_jokers_at
from durak.games.core.layout import Layout
from durak.model.cards import Cards
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.text import Text

_OWN = EventKind("trump", Text("{seat} gets {suit} as own trumps.", "{seat} получает свой козырь — {suit}."))
_COMMON = EventKind("trump", Text("The common trumps are {suit}.", "Общий козырь — {suit}."))
_DRAWS_OWN = EventKind(
    "draw",
    Text("{seat} draws {cards} from their own stock.", "{seat} берёт из своей колоды {cards:acc}."),
    Text("{seat} draws {count} from their own stock.", "{seat} берёт из своей колоды {count:acc}."),
)


class ManyStocksDeal(Deal):
    trump_fact = Text("one for each player, and a common one", "у каждого свой и один общий")

    @property
    def hands_fact(self) -> Text:
        return Text(
            f"{rules.HAND} cards and a stock each, and a common stock",
            f"по {rules.HAND} карт; у каждого своя колода, и есть общая",
        )

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players = len(layout.seats)
        dealt = rules.HAND * players
        places = range(dealt, dealt + players + 1)
        deck = without_jokers_at(deck, places)
        turned, rest = deck[dealt : places.stop], deck[places.stop :]
        size = len(rest) // (players + 1)
        if log:
            log(Event(acts.DEALT, rules.DEAL, players - 1, number=rules.HAND))
            for seat in range(players):
                log(Event(_OWN, rules.DEAL, seat, suit=turned[seat].suit))
            log(Event(_COMMON, rules.DEAL, suit=turned[-1].suit))
        return replace(
            layout,
            hands=one_at_a_time(deck[:dealt], players),
            stocks={seat: (*rest[seat * size : (seat + 1) * size], turned[seat]) for seat in range(players)},
            stock=(*rest[players * size :], turned[-1]),
        )


class ManyStocks(Stock):
    keys = (*Stock.keys, "trumps", "stocks")
    outlasts_stock = True

    def set_up(self, at: BoutPosition, layout: Layout) -> None:
        super().set_up(at, layout)
        at = in_redudu(at)
        at.stocks = layout.each(layout.stocks)
        at.trumps = tuple(
            shown_trump(stock, layout.trumps.get(seat), "trumps", seat)
            for seat, stock in enumerate(at.stocks)
        )
        for seat, name in enumerate(layout.seats):
            if at.hands[seat] and not at.trumps[seat]:
                fault = Text(
                    f"{name} has no own trump: name it under “trumps”, or give {name} a stock under “stocks”.",
                    f"У игрока {name} нет своего козыря: укажите масть в «trumps» или колоду в «stocks».",
                )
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
