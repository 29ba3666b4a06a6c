"""The one rule that nearly every game shares."""

from durak.games.core import events
from durak.model.cards import Card, Suit
from durak.model.events import EventKind


def beats(card: Card, target: Card, trump: Suit | None) -> bool:
    """Between ordinary cards: a higher card of the same suit, or a trump on a card that is not one."""
    if card.suit == target.suit:
        return card.rank > target.rank
    return card.suit == trump


def beat_kind(card: Card, target: Card, trump: Suit | None) -> EventKind:
    """The sentence for a beat: it says so when a trump was needed."""
    return events.TRUMPED if card.suit == trump != target.suit and not target.joker else events.BEAT


def why_too_weak(card: Card, target: Card, trump: Suit | None) -> EventKind:
    """The sentence for an ordinary card that does not beat another."""
    if card == target:
        return events.SAME_CARD
    if card.suit == target.suit:
        return events.LOWER_TRUMP if card.suit == trump else events.NOT_HIGHER
    if trump is None:
        return events.ONLY_IN_SUIT
    return events.NOT_A_TRUMP if target.suit == trump else events.OTHER_SUIT
