"""What beats what where there are two trump suits. `high` is the turned suit."""

from functools import lru_cache

from durak.games.core import events
from durak.games.core.beating import beats
from durak.model.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Suit
from durak.model.events import EventKind
from durak.model.hands import only

#: The low trumps, by the high: the other suit of that colour.
LOW: dict[Suit | None, Suit] = {SPADES: CLUBS, CLUBS: SPADES, DIAMONDS: HEARTS, HEARTS: DIAMONDS}

_WITH_HIGH = EventKind("stortok-high-trumped", events.BEAT.source, events.BEAT.target)
_WITH_LOW = EventKind("stortok-low-trumped", events.BEAT.source, events.BEAT.target)
_UNDER_HIGH = EventKind("stortok-under-high-trump")
_UNDER_LOW = EventKind("stortok-under-low-trump")


def wins(card: Card, target: Card, high: Suit | None) -> bool:
    return beats(card, target, high) or (target.suit != high and beats(card, target, LOW[high]))


@lru_cache(maxsize=256)
def winners(target: Card, high: Suit | None) -> int:
    """The mask that keeps the cards that beat `target`."""
    return only(lambda card: wins(card, target, high))


def beat_kind(card: Card, target: Card, high: Suit | None) -> EventKind:
    """The sentence for a beat: it says which kind of trump was needed."""
    if card.suit == target.suit:
        return events.BEAT
    return _WITH_HIGH if card.suit == high else _WITH_LOW


def why_too_weak(card: Card, target: Card, high: Suit | None) -> EventKind:
    if card.suit == target.suit:
        return events.NOT_HIGHER
    if target.suit == high:
        return _UNDER_HIGH
    return _UNDER_LOW if target.suit == LOW[high] else events.OTHER_SUIT
