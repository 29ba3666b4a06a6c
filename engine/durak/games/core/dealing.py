"""Ways of dealing."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from durak.games.core import events
from durak.games.core.layout import Layout
from durak.games.core.zones import HANDS, STOCK
from durak.model.cards import Cards
from durak.model.events import Event, Log
from durak.model.rules import Rule
from durak.model.text import Message, Text


class Deal(ABC):
    #: The keys that a replay may have beside `deck`.
    keys: tuple[str, ...] = ()
    #: How trumps are chosen, for the at-a-glance box.
    trump_fact: Text

    @property
    @abstractmethod
    def hands_fact(self) -> Text:
        """What each player is dealt, for the at-a-glance box."""

    @abstractmethod
    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        """`layout` with the deck dealt into it."""

    def draw_lots(self, layout: Layout, rng: random.Random) -> Layout:
        """Settle by chance what a replay would name beside its deck."""
        return layout


def one_at_a_time(cards: Cards, players: int) -> dict[int, Cards]:
    return {seat: cards[seat::players] for seat in range(players)}


def without_jokers_at(deck: Cards, places: Sequence[int]) -> Cards:
    """The deck with ordinary cards at the `places` where trumps will be turned."""
    cards = list(deck)
    for place in places:
        if cards[place].joker:
            nearest = (*range(place + 1, len(cards)), *range(place - 1, -1, -1))
            other = next(i for i in nearest if i not in places and not cards[i].joker)
            cards[place], cards[other] = cards[other], cards[place]
    return tuple(cards)


def cards_and_a_stock(hand: int) -> Text:
    return Message("fact-deal-with-stock", hand=hand)


@dataclass(frozen=True)
class WholePack(Deal):
    """All but the last card go round; the last shows trumps and is the dealer's."""

    rule: Rule
    keys: tuple[str, ...] = ()
    trump_fact = Message("fact-trump-last-card")

    @property
    def hands_fact(self) -> Text:
        return Message("fact-deal-whole-pack")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        dealer = len(layout.seats) - 1
        deck = without_jokers_at(deck, [len(deck) - 1])
        hands = one_at_a_time(deck[:-1], len(layout.seats))
        hands[dealer] += deck[-1:]
        if log:
            log(Event(events.DEALT_ALL, self.rule, dealer))
            log(Event(events.DEALER_SHOWS, self.rule, dealer, deck[-1:], suit=deck[-1].suit))
        return layout.with_cards({HANDS: hands}, trump=deck[-1].suit)


@dataclass(frozen=True)
class AllDealt(Deal):
    """The whole pack, one card at a time, with no trumps to show."""

    rule: Rule
    trump_fact = Message("fact-trump-none")

    @property
    def hands_fact(self) -> Text:
        return Message("fact-deal-whole-pack")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players = len(layout.seats)
        if log:
            log(Event(events.DEALT_ALL, self.rule, players - 1))
        return layout.with_cards({HANDS: one_at_a_time(deck, players)})


@dataclass(frozen=True)
class WithStock(Deal):
    """After the hands, the next card shows trumps and goes under the stock."""

    rule: Rule
    hand: int
    keys: tuple[str, ...] = ()
    trump_fact = Message("fact-trump-under-stock")
    turned_kind = events.TURNED

    @property
    def hands_fact(self) -> Text:
        return cards_and_a_stock(self.hand)

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        players = len(layout.seats)
        dealt = self.hand * players
        place = min(dealt, len(deck) - 1)
        deck = without_jokers_at(deck, [place])
        turned = deck[place]
        stock = deck[dealt + 1 :] + deck[dealt : dealt + 1]
        if log:
            log(Event(events.DEALT, self.rule, players - 1, number=self.hand))
            kind = self.turned_kind if stock else events.DEALER_SHOWS
            log(Event(kind, self.rule, players - 1, (turned,), suit=turned.suit))
        return layout.with_cards(
            {HANDS: one_at_a_time(deck[:dealt], players), STOCK: stock}, trump=turned.suit
        )


class TrumpsChanged(Deal):
    """The `usual` deal, but the card that it would turn does not make trumps, and is not announced."""

    def __init__(self, usual: Deal) -> None:
        self._usual = usual
        self.keys = usual.keys

    @property
    def hands_fact(self) -> Text:
        return self._usual.hands_fact

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        def announce(event: Event) -> None:
            if log and not event.kind.turns_trump:
                log(event)

        return self._usual.lay_out(deck, layout, announce)
