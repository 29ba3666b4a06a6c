"""The vocabularies of cards and moves. Their words are in each language's `spellings.ftl`."""

from collections.abc import Iterable

from durak.language.grammar import SUIT_KEYS
from durak.model.cards import CLUBS, DIAMONDS, HEARTS, RANK_NAMES, SPADES
from durak.model.names import Vocabulary
from durak.model.text import Message, Verbatim

_RANKS = "two three four five six seven eight nine ten jack queen king ace joker"
_RANK_KEYS = dict(zip(RANK_NAMES, _RANKS.split(), strict=True))

RANKS = Vocabulary(
    {rank: Verbatim(RANK_NAMES[rank]) + Message(f"spelling-rank.{key}") for rank, key in _RANK_KEYS.items()}
)
#: Ranks in a grammatical case that tells whether the card is beaten or does the beating.
CASES = Vocabulary({case: Message(f"spelling-case.{case}") for case in ("beaten", "beating")})

SUIT_SIGNS = {"♠": SPADES, "♤": SPADES, "♣": CLUBS, "♧": CLUBS, "♦": DIAMONDS, "♢": DIAMONDS}
SUIT_SIGNS |= {"♥": HEARTS, "♡": HEARTS, "❤": HEARTS}
SUIT_WORDS = Vocabulary({suit: Message(f"spelling-suit.{key}") for suit, key in SUIT_KEYS.items()})
SUIT_LETTERS = Vocabulary({suit: Message(f"spelling-suit-letter.{key}") for suit, key in SUIT_KEYS.items()})
SUIT_LOOK_ALIKES = Vocabulary(
    {suit: Message(f"spelling-suit-look-alike.{key}") for suit, key in SUIT_KEYS.items()}
)
#: By the first letter of a joker's name.
COLOURS = Vocabulary({"R": Message("spelling-colour.red"), "B": Message("spelling-colour.black")})

ASIDES = Vocabulary({kind: Message(f"spelling-aside.{kind}") for kind in ("filler", "and", "trump")})
ARTICLES = Vocabulary({True: Message("spelling-article")})
PARTICLES = Vocabulary({kind: Message(f"spelling-particle.{kind}") for kind in ("all", "with", "from")})


def _forms(stems: str, endings: Iterable[str]) -> str:
    return " ".join(stem + ending for ending in endings for stem in stems.split())


_PAST = ("", "а")
VERBS = Vocabulary(
    {
        word: Verbatim(words)
        for word, words in {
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
        }.items()
    }
)
