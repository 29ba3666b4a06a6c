"""Giving the lowest trump for the card under the stock. Each family says when that is allowed."""

from durak.games.core.position import Position
from durak.games.core.zones import HANDS, STOCK
from durak.model.cards import Cards
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Rule
from durak.model.zones import Audience

_SWAPS = EventKind("bout-swaps", HANDS, STOCK, cards_seen_by=Audience.EVERYONE)
_GETS_TURNED = EventKind("", STOCK, HANDS, cards_seen_by=Audience.EVERYONE)

# Reasons for a refusal.
NOTHING_TURNED = EventKind("bout-swap-nothing-turned")
NOT_THE_LOWEST = EventKind("bout-swap-not-the-lowest")


def swap_for_turned(at: Position, cards: Cards, rule: Rule, log: Log) -> None:
    """The player to move puts `cards` in the place of the stock's last card, and takes that."""
    turned = at.stock[-1:]
    at.stock = at.stock[:-1] + cards
    at.spend(at.turn, cards)
    at.receive(at.turn, turned)
    if log:
        log(Event(_SWAPS, rule, at.turn, cards, turned))
        log(Event(_GETS_TURNED, rule, at.turn, turned))
