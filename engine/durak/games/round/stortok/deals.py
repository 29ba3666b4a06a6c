"""The two books' deals. Both begin with a packet of three for each player."""

from durak.games.core import events
from durak.games.core.dealing import Deal, cards_and_a_stock, one_at_a_time
from durak.games.core.layout import Layout
from durak.games.core.zones import HANDS, STOCK
from durak.games.round.stortok import rules
from durak.games.round.stortok.trumps import LOW
from durak.model.cards import Cards
from durak.model.events import Event, EventKind, Log
from durak.model.text import Message, Text

_FIRST_PACKET, _SECOND_PACKET = 3, 2
_HAND = _FIRST_PACKET + _SECOND_PACKET

_TURNED = EventKind("stortok-turned", turns_trump=True)
_LAST_CARD_SHOWN = EventKind("stortok-last-card-shown", shown_in=HANDS, turns_trump=True)
_LOW_TRUMPS = EventKind("stortok-low-trumps")


def _packets(cards: Cards, players: int, size: int) -> dict[int, Cards]:
    return {seat: cards[seat * size : (seat + 1) * size] for seat in range(players)}


def _together(first: dict[int, Cards], second: dict[int, Cards]) -> dict[int, Cards]:
    return {seat: first[seat] + second[seat] for seat in first}


class ThreeThenTwo(Deal):
    """The next card shows the high trumps and goes under the stock."""

    trump_fact = Message("fact-trump-two-under-stock")

    @property
    def hands_fact(self) -> Text:
        return cards_and_a_stock(_HAND)

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players = len(layout.seats)
        hands = _together(
            _packets(deck, players, _FIRST_PACKET),
            _packets(deck[_FIRST_PACKET * players :], players, _SECOND_PACKET),
        )
        turned, *rest = deck[_HAND * players :]
        if log:
            log(Event(events.DEALT, rules.DEAL, players - 1, number=_HAND))
            log(Event(_TURNED, rules.DEAL, cards=(turned,), suit=turned.suit))
            log(Event(_LOW_TRUMPS, rules.TRUMPS, suit=LOW[turned.suit]))
        return layout.with_cards({HANDS: hands, STOCK: (*rest, turned)}, trump=turned.suit)


class ThreeThenSingly(Deal):
    """The last card shows the high trumps and stays with whoever gets it."""

    trump_fact = Message("fact-trump-two-last-card")

    @property
    def hands_fact(self) -> Text:
        return Message("fact-deal-whole-pack")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players, last = len(layout.seats), deck[-1]
        rest = deck[_FIRST_PACKET * players :]
        hands = _together(_packets(deck, players, _FIRST_PACKET), one_at_a_time(rest, players))
        if log:
            log(Event(events.DEALT_ALL, rules.DEAL, players - 1))
            log(Event(_LAST_CARD_SHOWN, rules.DEAL, (len(rest) - 1) % players, (last,), suit=last.suit))
            log(Event(_LOW_TRUMPS, rules.TRUMPS, suit=LOW[last.suit]))
        return layout.with_cards({HANDS: hands}, trump=last.suit)
