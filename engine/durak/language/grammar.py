"""Cards, suits, counts and seats in words. A language keeps the forms in `cards.ftl` and `seat-names.ftl`."""

from collections.abc import Callable, Mapping

from durak.model.cards import CLUBS, DIAMONDS, HEARTS, RANK_NAMES, SPADES, Card, Cards, Suit
from durak.model.text import Message

#: How the messages name the suits.
SUIT_KEYS = {SPADES: "spades", CLUBS: "clubs", DIAMONDS: "diamonds", HEARTS: "hearts"}
#: How the messages name the points of the compass, clockwise.
COMPASS_KEYS = {"N": "north", "E": "east", "S": "south", "W": "west"}
#: More cards than this are told by their number, with their indices in brackets.
_MOST_BY_NAME = 2


def suit_in_words(suit: Suit, lang: str, case: str = "nom") -> str:
    return Message("suit-name", suit=SUIT_KEYS[suit], case=case)[lang]


def rank_in_words(rank: int, lang: str, case: str = "nom") -> str:
    return Message("rank-name", rank=rank, case=case)[lang]


def card_in_words(card: Card, lang: str, case: str = "nom") -> str:
    if card.joker:
        return Message("joker-name", red=card.red, case=case)[lang]
    return Message("card-name", rank=card.rank, suit=card.suit, case=case)[lang]


def card_index(card: Card, lang: str) -> str:
    """The card as its corner shows it: Q♦."""
    if card.joker:
        return Message("joker-index", red=card.red)[lang]
    return Message("rank-index", rank=RANK_NAMES[card.rank])[lang] + card.suit


def count_in_words(number: int, lang: str, case: str = "nom") -> str:
    """'three cards'."""
    return Message("card-count", number=int(number), case=case)[lang]


def cards_in_words(seen: tuple[Card | None, ...], lang: str, case: str = "nom") -> str:
    """A few cards by name. Cards that are hidden from the listener, which come as `None`, are only counted."""
    cards = [card for card in seen if card]
    if len(cards) < len(seen):
        return count_in_words(len(seen), lang, case)
    if len(cards) > _MOST_BY_NAME:
        indices = ", ".join(card_index(card, lang) for card in cards)
        return Message("cards-many", count=count_in_words(len(cards), lang, case), indices=indices)[lang]
    names = [card_in_words(card, lang, case) for card in cards]
    return Message("list-and", rest=names[0], last=names[1])[lang] if len(names) == 2 else "".join(names)


def ranks_in_words(cards: Cards, lang: str) -> str:
    """The ranks among the cards, lowest first: 'sixes, tens and aces'."""
    ranks = sorted({card.rank for card in cards})
    names = [Message("rank-plural", rank=rank)[lang] for rank in ranks]
    return (
        Message("list-and", rest=", ".join(names[:-1]), last=names[-1])[lang] if names[1:] else "".join(names)
    )


def compass_point(name: str, lang: str) -> str:
    """The point of the compass that this language calls `name`, or "none"."""
    return next(
        (key for key in COMPASS_KEYS.values() if Message(f"compass-name.{key}")[lang] == name), "none"
    )


def seat_in_words(name: str, lang: str, case: str = "nom") -> str:
    """A player in any case. Only a point of the compass can be declined, so other names need a way round."""
    return Message("seat-name", name=name, point=compass_point(name, lang), case=case)[lang]


#: What any message may call, as in `{ CARDS($cards, case: "acc") }`.
FUNCTIONS: Mapping[str, Callable[..., str]] = {
    "CARDS": cards_in_words,
    "COUNT": count_in_words,
    "SUIT": suit_in_words,
    "RANKS": ranks_in_words,
    "SEAT": seat_in_words,
    "COMPASS": compass_point,
    "CAPITALIZE": lambda words, lang: words[:1].upper() + words[1:],
    "LOWERCASE": lambda words, lang: words.lower(),
}
