"""Reading cards, suits and moves from text."""

from durak.cards import CARDS, RANK_NAMES, SUITS, Card, Cards, Suit
from durak.errors import UnreadableMove
from durak.moves import TAKE_ALL, Move
from durak.text import Text, either

_BARE = ("pass", "draw", "decline")
_WITH_CARDS = ("lead", "beat", "add", "transfer", "show", "swap", "expose", "play")
WORDS = (*_WITH_CARDS, "take", "flip", *_BARE)


def parse_card(text: str) -> Card:
    if text not in CARDS:
        raise UnreadableMove(
            Text(
                f"“{text}” is not a card; write a rank and a suit, as in 10♠ or Q♦.",
                f"«{text}» — не карта; укажите достоинство и масть, например 10♠ или Q♦.",
            )
        )
    return CARDS[text]


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def parse_suit(text: str) -> Suit:
    if text not in SUITS:
        suits = either(SUITS)
        raise UnreadableMove(
            Text(f"“{text}” is not a suit; write {suits.en}.", f"«{text}» — не масть; укажите {suits.ru}.")
        )
    return SUITS[SUITS.index(text)]


def parse_rank(text: str) -> str:
    """A rank's canonical name."""
    if text not in RANK_NAMES.values():
        raise UnreadableMove(
            Text(
                f"“{text}” is not a rank; write 2 to 10, J, Q, K, A or joker.",
                f"«{text}» — не достоинство карты; укажите от 2 до 10, J, Q, K, A или joker.",
            )
        )
    return text


def parse_move(text: str) -> Move:
    """A move without its seat: `lead 6♣`, `beat 6♣ with 8♣`, `take`, `flip 2`."""
    word, *rest = text.split() or [""]
    if word not in WORDS:
        words = either(WORDS)
        raise UnreadableMove(
            Text(
                f"“{word}” is not a move word; write {words.en}.",
                f"«{word}» — не название хода; укажите {words.ru}.",
            )
        )
    if word == "flip":
        return Move(word, place=_place(rest))
    if word == "take" and rest == ["all"]:
        return TAKE_ALL
    if word == "beat" and "with" in rest:
        split = rest.index("with")
        return Move(word, _some_cards(word, rest[split + 1 :]), _some_cards(word, rest[:split]))
    if word in _BARE and rest:
        raise UnreadableMove(Text(f"Nothing follows “{word}”.", f"После «{word}» ничего не пишется."))
    return Move(word, _some_cards(word, rest) if rest or word in _WITH_CARDS else ())


def _some_cards(word: str, names: list[str]) -> Cards:
    if not names:
        raise UnreadableMove(Text(f"“{word}” lacks a card.", f"В ходе «{word}» не хватает карты."))
    return tuple(map(parse_card, names))


def _place(rest: list[str]) -> int:
    if len(rest) != 1 or not (rest[0].isdecimal() and len(rest[0]) < 4):
        raise UnreadableMove(
            Text(
                "“flip” takes the number of one face-down card, as in “flip 2”.",
                "После «flip» нужен номер одной закрытой карты, например «flip 2».",
            )
        )
    return int(rest[0])
