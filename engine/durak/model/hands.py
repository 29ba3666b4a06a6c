"""A hand, as positions keep it: one integer, the sum of its cards' weights.

Its lowest bits count the cards, so `hand & COUNT` is its length and an empty hand is false. Above them each card has
a few bits that count its copies, in the order in which cards sort. So giving and taking cards is adding and
subtracting, and `hand & mask` picks out the cards of some kind: a part, which is a hand without its length.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from durak.model.cards import CARDS, Card, Cards, Suit
from durak.model.memo import Memo

T = TypeVar("T")
Hand = int

_COUNT_BITS, _CARD_BITS = 12, 4
COUNT = (1 << _COUNT_BITS) - 1
#: How many identical cards a hand can hold.
MOST_COPIES = (1 << _CARD_BITS) - 1

_PLACES = {card: _COUNT_BITS + _CARD_BITS * number for number, card in enumerate(sorted(CARDS.values()))}
WEIGHTS: dict[Card, Hand] = {card: (1 << place) + 1 for card, place in _PLACES.items()}


def hand_of(cards: Iterable[Card]) -> Hand:
    hand = 0
    for card in cards:
        hand += WEIGHTS[card]
    return hand


def copies(hand: Hand, card: Card) -> int:
    return hand >> _PLACES[card] & MOST_COPIES


def holds(hand: Hand, card: Card) -> bool:
    return copies(hand, card) > 0


def only(wanted: Callable[[Card], object]) -> int:
    """The mask that keeps the `wanted` cards. Masks combine with `|`."""
    return sum(MOST_COPIES << place for card, place in _PLACES.items() if wanted(card))


@lru_cache(maxsize=32)
def only_suit(suit: Suit | None) -> int:
    return only(lambda card: card.suit == suit)


@lru_cache(maxsize=32)
def _only_ranks(lowest: int, highest: int) -> int:
    return only(lambda card: lowest <= card.rank <= highest)


#: `hand & TWINS` is true if a hand has identical cards.
TWINS = sum(MOST_COPIES - 1 << place for place in _PLACES.values())
ONLY_JOKERS = only(lambda card: card.joker)
#: For each card, the mask that keeps its rank.
RANKS: dict[Card, int] = {card: _only_ranks(card.rank, card.rank) for card in _PLACES}


def ranks_of(cards: Iterable[Card]) -> int:
    """The mask that keeps the ranks of these cards."""
    mask = 0
    for card in cards:
        mask |= RANKS[card]
    return mask


_CARD_AT = {place + bit + 1: card for card, place in _PLACES.items() for bit in range(_CARD_BITS)}
_LOWEST, _LOW, _HIGH, _HIGHEST = _only_ranks(2, 5), _only_ranks(6, 8), _only_ranks(9, 11), _only_ranks(12, 15)


class ByRank(Generic[T]):
    """What a hand gives, such as its leads, when each rank gives something of its own. Lower ranks come first.

    Whole hands seldom recur, but a few cards do, and the answer for those is remembered.
    """

    __slots__ = ("_for_rank", "few")

    def __init__(self, for_rank: Callable[[Cards], tuple[T, ...]]) -> None:
        self._for_rank = for_rank
        #: The answer for a part of a few cards.
        self.few = Memo(self._work_out)

    def all(self, hand: Hand) -> tuple[T, ...]:
        """The answer for a hand or a part, however large."""
        few = self.few
        found = few[hand & _LOW] + few[hand & _HIGH] + few[hand & _HIGHEST]
        return few[hand & _LOWEST] + found if hand & _LOWEST else found

    def _work_out(self, part: int) -> tuple[T, ...]:
        if not part:
            return ()
        top = part & RANKS[_CARD_AT[part.bit_length()]]
        if top != part:
            return self.few[part - top] + self.few[top]
        cards: Cards = ()
        while part:
            card = _CARD_AT[part.bit_length()]
            cards, part = (card, *cards), part - (1 << _PLACES[card])
        return self._for_rank(cards)


#: The cards of a hand or a part, sorted.
cards_in = ByRank[Card](tuple).all
