"""The words and signs for ranks, suits and moves. They may be added to, but a spelling never changes meaning."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from durak.model.cards import ACE, CLUBS, DIAMONDS, HEARTS, JACK, JOKER, KING, QUEEN, RANK_NAMES, SPADES
from durak.model.names import fold, shape

T = TypeVar("T")

_RANKS_EN = "two three four five six seven eight nine ten jack queen king ace joker"
RANKS_EN = dict(enumerate(_RANKS_EN.split(), 2))
_PIPS_RU = ("двойк", "тройк", "четвёрк", "пятёрк", "шестёрк", "семёрк", "восьмёрк", "девятк", "десятк")
# Card players decline the courts, the ace and the joker as living beings: «бьёт туза».
RANKS_RU = {rank: (f"{stem}а", f"{stem}у", f"{stem}ой") for rank, stem in enumerate(_PIPS_RU, 2)} | {
    JACK: ("валет", "валета", "валетом"),
    QUEEN: ("дама", "даму", "дамой"),
    KING: ("король", "короля", "королём"),
    ACE: ("туз", "туза", "тузом"),
    JOKER: ("джокер", "джокера", "джокером"),
}


class Vocabulary(Generic[T]):
    """Meanings by folded word. A word of three letters or more is found with look-alike letters in it too."""

    def __init__(self, spellings: Mapping[T, str]) -> None:
        self.words = {word: meaning for meaning, words in spellings.items() for word in words.split()}
        self._folded = {fold(word): meaning for word, meaning in self.words.items()}
        self._shapes = {shape(word): meaning for word, meaning in self._folded.items() if len(word) > 2}

    def get(self, folded: str) -> T | None:
        return self._folded[folded] if folded in self._folded else self._shapes.get(shape(folded))


def _forms(stems: str, endings: Iterable[str]) -> str:
    return " ".join(stem + ending for ending in endings for stem in stems.split())


def _adjective(stems: str) -> str:
    return _forms(stems, ("ый", "ой", "ая", "ую", "ого", "ому", "ым", "ом", "ою"))


def _rank_spellings(rank: int) -> Iterator[str]:
    nominative, _, instrumental = RANKS_RU[rank]
    yield from (RANK_NAMES[rank], RANKS_EN[rank], *RANKS_RU[rank])
    if nominative.endswith("а"):
        yield _forms(nominative[:-1], ("ы" if rank == QUEEN else "и", "е", "ою"))
    else:
        yield _forms(instrumental[:-2], ("ю" if rank == KING else "у", "е"))
    yield _OTHER_RANKS.get(rank, "")


# Among the single letters and digits are look-alikes: Cyrillic З and А, Latin B, the letter O for a zero.
_OTHER_RANKS = {
    2: "deuce два",
    3: "три з",
    4: "четыре",
    5: "пять",
    6: "шесть",
    7: "семь",
    8: "восемь",
    9: "девять",
    10: "десять t 1o 1о",
    JACK: "knave вальта вальту вальтом вальте в b",
    QUEEN: "д",
    KING: "к",
    ACE: "т а",
}
RANKS = Vocabulary({rank: " ".join(_rank_spellings(rank)) for rank in RANK_NAMES})

#: In «бьёт шестёрку восьмёркой» only the case tells the card that is beaten from the card that beats.
CASES = Vocabulary(
    {
        "acc": " ".join(("вальта", *(forms[1] for forms in RANKS_RU.values()))),
        "ins": " ".join(word for word in RANKS.words if word.endswith(("ой", "ою", "ом", "ём"))),
    }
)

_NOUN = ("а", "ы", "и", "у", "е", "ой", "ей", "ам", "ям", "ами", "ями", "ах", "ях")
SUIT_SIGNS = {"♠": SPADES, "♤": SPADES, "♣": CLUBS, "♧": CLUBS, "♦": DIAMONDS, "♢": DIAMONDS}
SUIT_SIGNS |= {"♥": HEARTS, "♡": HEARTS, "❤": HEARTS}
SUIT_LETTERS = Vocabulary({SPADES: "s п", CLUBS: "c т к", DIAMONDS: "d б", HEARTS: "h ч"})
#: Cyrillic с and Н, Latin T.
SUIT_LOOK_ALIKES = {"с": CLUBS, "н": HEARTS, "t": CLUBS}
SUIT_WORDS = Vocabulary(
    {
        SPADES: f"spades spade пик вини виней {_forms('пик', _NOUN)} {_adjective('пиков винов')}",
        CLUBS: f"clubs club треф {_forms('треф крест', _NOUN)} {_adjective('трефов крестов')}",
        DIAMONDS: f"diamonds diamond бубен бубён {_forms('бубн буб', _NOUN)} {_adjective('бубнов')}",
        HEARTS: f"hearts heart черв чирв {_forms('черв чирв', _NOUN)} {_adjective('червов чирвов червонн')}",
    }
)
COLOURS = Vocabulary({"R": f"red {_adjective('красн')}", "B": f"black {_adjective('чёрн')}"})
ASIDES = Vocabulary({"filler": "the of", "and": "and и & +", "trump": f"trump trumps {_adjective('козырн')}"})

_PAST = ("", "а")
VERBS = Vocabulary(
    {
        "lead": "lead leads led attack attacks attacked ходит ход ходить хожу заходит заход атакует "
        f"пошёл пошла зашёл зашла {_forms('ходил сходил', _PAST)}",
        "beat": "beat beats cover covers covered defend defends defended бьёт бить бью кроет крыть крою "
        f"покрывает отбивает отбивается отбился отбилась {_forms('бил побил крыл покрыл отбил', _PAST)}",
        "add": "add adds added throw-in throws-in threw-in подкидывает подкинуть подкидываю подбрасывает "
        f"добавляет наваливает {_forms('подкинул подбросил добавил навалил', _PAST)}",
        "transfer": "transfer transfers transferred переводит перевод перевести перевожу перевёл перевела",
        "show": f"show shows showed показывает показать {_forms('показал', _PAST)}",
        "swap": f"swap swaps swapped меняет обменивает {_forms('поменял обменял', _PAST)}",
        "expose": f"expose exposes exposed выставляет выкладывает {_forms('выставил выложил', _PAST)}",
        "play": f"play plays played играет кладёт {_forms('сыграл положил', _PAST)}",
        "take": "take takes took pick-up picks-up picked-up берёт брать взять беру принимает забирает "
        f"{_forms('взял принял забрал', _PAST)}",
        "flip": f"flip flips flipped переворачивает вскрывает {_forms('перевернул вскрыл', _PAST)}",
        "pass": f"pass passes passed пас пасует пасую бито {_forms('спасовал', _PAST)}",
        "draw": f"draw draws drew тянет тянуть вытягивает {_forms('вытянул', _PAST)}",
        "decline": "decline declines declined отказывается отказ отказался отказалась",
    }
)
PARTICLES = Vocabulary({"all": "all everything всё", "with": "with", "from": "с со c"})
