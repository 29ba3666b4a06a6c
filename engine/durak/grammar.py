"""Cards and numbers in English and Russian words."""

from durak.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_NAMES, SUITS, Card, Cards, Suit
from durak.text import Text, plural_ru

#: Russian cases, in the order in which the tables below give their forms.
CASES = ("nom", "acc", "ins")

_NUMBERS_EN = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS_RU = {
    1: ("одна", "одну", "одной"),
    2: ("две", "две", "двумя"),
    3: ("три", "три", "тремя"),
    4: ("четыре", "четыре", "четырьмя"),
    5: ("пять", "пять", "пятью"),
    6: ("шесть", "шесть", "шестью"),
    7: ("семь", "семь", "семью"),
    8: ("восемь", "восемь", "восемью"),
    9: ("девять", "девять", "девятью"),
    10: ("десять", "десять", "десятью"),
}
_CARD_RU = (("карта", "карты", "карт"), ("карту", "карты", "карт"), ("картой", "картами", "картами"))

RANKS_EN = dict(enumerate((*_NUMBERS_EN[2:], "jack", "queen", "king", "ace", "joker"), 2))
_PIPS_RU = ("двойк", "тройк", "четвёрк", "пятёрк", "шестёрк", "семёрк", "восьмёрк", "девятк", "десятк")
# Card players decline the courts, the ace and the joker as living beings: «бьёт туза».
RANKS_RU = {rank: (f"{stem}а", f"{stem}у", f"{stem}ой") for rank, stem in enumerate(_PIPS_RU, 2)} | {
    JACK: ("валет", "валета", "валетом"),
    QUEEN: ("дама", "даму", "дамой"),
    KING: ("король", "короля", "королём"),
    ACE: ("туз", "туза", "тузом"),
    JOKER: ("джокер", "джокера", "джокером"),
}
INDICES_RU = RANK_NAMES | {JACK: "В", QUEEN: "Д", KING: "К", ACE: "Т"}

SUIT_NAMES: dict[Suit, Text] = dict(
    zip(
        SUITS,
        (Text("spades", "пики"), Text("clubs", "трефы"), Text("diamonds", "бубны"), Text("hearts", "черви")),
        strict=True,
    )
)
_OF_SUIT_RU = dict(zip(SUITS, ("пик", "треф", "бубен", "червей"), strict=True))


def card_in_words(card: Card, lang: str, case: str = "nom") -> str:
    if lang != "ru":
        if card.joker:
            return f"the {'red' if card.red else 'black'} joker"
        return f"the {RANKS_EN[card.rank]} of {SUIT_NAMES[card.suit].en}"
    form = CASES.index(case)
    rank = RANKS_RU[card.rank][form]
    if card.joker:
        return f"{'красн' if card.red else 'чёрн'}{('ый', 'ого', 'ым')[form]} {rank}"
    return f"{rank} {_OF_SUIT_RU[card.suit]}"


def card_index(card: Card, lang: str) -> str:
    """The card as its corner shows it: Q♦, Д♦."""
    if card.joker:
        return card_in_words(card, lang).removeprefix("the ")
    return (INDICES_RU if lang == "ru" else RANK_NAMES)[card.rank] + card.suit


def count_in_words(number: int, lang: str, case: str = "nom") -> str:
    """'three cards', «тремя картами»."""
    if lang != "ru":
        return f"{_NUMBERS_EN[number] if number <= 10 else number} card{'' if number == 1 else 's'}"
    form = CASES.index(case)
    numeral = _NUMBERS_RU[number][form] if number in _NUMBERS_RU else number
    return f"{numeral} {plural_ru(number, *_CARD_RU[form])}"


def cards_in_words(cards: Cards, lang: str, case: str = "nom") -> str:
    """One or two cards by name; more by their number, with their indices in brackets."""
    if len(cards) <= 2:
        return (" и " if lang == "ru" else " and ").join(card_in_words(card, lang, case) for card in cards)
    return f"{count_in_words(len(cards), lang, case)} ({', '.join(card_index(c, lang) for c in cards)})"
