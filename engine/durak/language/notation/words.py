"""The vocabularies of cards and moves. Their words are in `spellings.ftl` and in the verbs' messages."""

from durak.games import VERBS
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
PARTICLES = Vocabulary({kind: Message(f"spelling-particle.{kind}") for kind in ("with", "from")})


def _verbs_after(first_word: str) -> Vocabulary[str]:
    """The verbs whose last word follows `first_word`, by the spellings of that last word."""
    parts = {word: word.rpartition(" ") for word in VERBS}
    return Vocabulary(
        {
            word: Verbatim(last) + VERBS[word].spellings
            for word, (first, _, last) in parts.items()
            if first == first_word
        }
    )


MOVE_WORDS = _verbs_after("")
#: For each move word that begins a verb of two words, such as `take all`, the words that may follow it.
SECOND_WORDS = {word.split()[0]: _verbs_after(word.split()[0]) for word in VERBS if " " in word}
