"""Cards, suits and packs."""

from collections.abc import Iterable

Suit = str
SUITS: tuple[Suit, ...] = ("♠", "♣", "♦", "♥")
SPADES, CLUBS, DIAMONDS, HEARTS = SUITS
RED_SUITS = (DIAMONDS, HEARTS)

JACK, QUEEN, KING, ACE, JOKER = range(11, 16)
RANK_NAMES = {rank: str(rank) for rank in range(2, 11)} | {
    JACK: "J",
    QUEEN: "Q",
    KING: "K",
    ACE: "A",
    JOKER: "joker",
}


class Card(int):
    """A playing card. There is one object for each name, and cards sort by rank, then suit.

    It is an `int` underneath only so that sorting and hashing a hand need no Python code.
    Jokers have the rank `JOKER` and an empty suit.
    """

    rank: int
    suit: Suit
    red: bool
    joker: bool
    name: str

    def __repr__(self) -> str:
        return self.name

    def __format__(self, spec: str) -> str:
        return format(self.name, spec)

    def __reduce__(self) -> tuple[object, ...]:
        return _named, (self.name,)


Cards = tuple[Card, ...]


def _make(rank: int, place: int, name: str, suit: Suit, red: bool) -> Card:
    card = Card(rank * len(SUITS) + place)
    card.rank, card.suit, card.red, card.joker, card.name = rank, suit, red, rank == JOKER, name
    return card


ORDINARY: Cards = tuple(
    _make(rank, place, RANK_NAMES[rank] + suit, suit, suit in RED_SUITS)
    for rank in range(2, JOKER)
    for place, suit in enumerate(SUITS)
)
BLACK_JOKER = _make(JOKER, 0, "BJ", "", False)
RED_JOKER = _make(JOKER, 1, "RJ", "", True)
JOKERS: Cards = (BLACK_JOKER, RED_JOKER)
CARDS = {card.name: card for card in ORDINARY + JOKERS}


def _named(name: str) -> Card:
    return CARDS[name]


def pack(size: int) -> Cards:
    """The `size` highest cards: 36 is six to ace."""
    return ORDINARY[-size:]


def without(cards: Cards, gone: Cards) -> Cards:
    """`cards` less the earliest copy of each card in `gone`."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def spell(cards: Iterable[Card]) -> str:
    return " ".join(card.name for card in cards)
