"""A hand, as positions keep it: the numbers of its cards in a sorted byte string.

`len`, `in` and truth work as on a tuple of cards. The gain is that dropping a card, and picking out the cards of
some kind, are single operations on bytes instead of loops.
"""

from collections.abc import Callable, Iterable
from functools import cache

from durak.cards import CARDS, Card, Cards, Suit

Hand = bytes

_BY_NUMBER = {int(card): card for card in CARDS.values()}
_PACK = bytes(sorted(CARDS.values()))
#: Each card as a hand of one.
ALONE: dict[Card, Hand] = {card: bytes([card]) for card in CARDS.values()}


def hand_of(cards: Iterable[Card]) -> Hand:
    return bytes(sorted(cards))


def merged(hand: Hand, cards: Cards) -> Hand:
    both = hand + bytes(cards)
    # Striking out of the whole pack what the hand lacks sorts it, unless it has identical cards.
    in_order = _PACK.translate(None, _PACK.translate(None, both))
    return in_order if len(in_order) == len(both) else bytes(sorted(both))


def cards_in(hand: Hand) -> Cards:
    return tuple([_BY_NUMBER[number] for number in hand])


def all_but(wanted: Callable[[Card], object]) -> Hand:
    """A sieve: `hand.translate(None, sieve)` is the part of a hand that is `wanted`."""
    return bytes(card for card in CARDS.values() if not wanted(card))


@cache
def other_ranks(ranks: int) -> Hand:
    """The sieve that keeps the cards whose `rank_bit` is in `ranks`."""
    return all_but(lambda card: card.rank_bit & ranks)


@cache
def other_suits(suit: Suit | None) -> Hand:
    """The sieve that keeps one suit."""
    return all_but(lambda card: card.suit == suit)
