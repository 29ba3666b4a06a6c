"""Ways of dealing."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from durak.games.core import acts
from durak.games.core.layout import Layout
from durak.games.core.records import amended
from durak.model.cards import Cards
from durak.model.events import Event, Log
from durak.model.rules import Rule
from durak.model.text import Text, plural_ru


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
    return Text(
        f"{hand} cards each, the rest a stock",
        f"по {hand} {plural_ru(hand, 'карте', 'карты', 'карт')}, остальные в колоде",
    )


@dataclass(frozen=True)
class WholePack(Deal):
    """All but the last card go round; the last shows trumps and is the dealer's."""

    rule: Rule
    trump_fact = Text("the dealer's last card", "последняя карта сдающего")

    @property
    def hands_fact(self) -> Text:
        return Text("the whole pack", "вся колода")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        dealer = len(layout.seats) - 1
        hands = one_at_a_time(deck[:-1], len(layout.seats))
        hands[dealer] += deck[-1:]
        if log:
            log(Event(acts.DEALT_ALL, self.rule, dealer))
            log(Event(acts.DEALER_SHOWS, self.rule, dealer, deck[-1:], suit=deck[-1].suit))
        return amended(layout, hands=hands, trump=deck[-1].suit)


@dataclass(frozen=True)
class WithStock(Deal):
    """After the hands, the next card shows trumps and goes under the stock."""

    rule: Rule
    hand: int
    trump_fact = Text("the card under the stock", "карта под колодой")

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
            log(Event(acts.DEALT, self.rule, players - 1, number=self.hand))
            act = acts.TURNED if stock else acts.DEALER_SHOWS
            log(Event(act, self.rule, players - 1, (turned,), suit=turned.suit))
        return amended(layout, hands=one_at_a_time(deck[:dealt], players), stock=stock, trump=turned.suit)


def pack_announced(pack: Cards, rule: Rule) -> tuple[Event]:
    """For a game in which a rule chooses the pack."""
    return (Event(acts.PACK, rule, number=len(pack)),)
