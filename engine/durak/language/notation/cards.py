"""Reading cards, suits and ranks."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from durak.language.notation import words as known
from durak.model import limits
from durak.model.cards import CARDS, JOKER, ORDINARY, RANK_NAMES, SUITS, Card, Cards, Suit
from durak.model.errors import UnreadableMove
from durak.model.names import clip, did_you_mean, fold
from durak.model.text import Message, Text, either

_SIGNS = "".join(known.SUIT_SIGNS)
_AROUND_A_WORD = ".!:\"'“”„«»‘’()"
_GLUED = re.compile(rf"[^{_SIGNS}]+[{_SIGNS}]"), re.compile(rf"[{_SIGNS}][^{_SIGNS}]+")
_LONGEST_RUN = 60
# A card takes at most eight words: “, and the trump queen of spades”.
_MOST_WORDS = 8 * limits.CARDS.most
_REMEMBERED = 1024

# Unicode's pictures of cards go in rows of sixteen: ace, two to ten, jack, knight, queen, king.
_PICTURE_ROWS = dict(zip("♠♥♦♣", range(0x1F0A0, 0x1F0E0, 16), strict=True))
_WHOLE = {name.casefold(): card for name, card in CARDS.items()} | {
    chr(_PICTURE_ROWS[card.suit] + {12: 13, 13: 14, 14: 1}.get(card.rank, card.rank)): card
    for card in ORDINARY
}


class Word(NamedTuple):
    typed: str
    folded: str


class Named(NamedTuple):
    """A card, and whether the case of its name says that it is `beaten` or `beating`."""

    card: Card
    case: str | None = None


class OpenWord(NamedTuple):
    """A word that leaves a card open, and where it stands, with any article."""

    typed: str
    start: int
    end: int


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise _not_a_card(text)
    return cards[0]


def parse_cards(text: str) -> Cards:
    return tuple(named.card for named in cards_among(split(text)))


def parse_suit(text: str) -> Suit:
    suit = _suit(fold(text).strip(_AROUND_A_WORD))
    if suit is None:
        suits, typed = either(SUITS), clip(text)
        fault = Message("notation-not-a-suit", typed=typed, suits=suits)
        raise UnreadableMove(fault + did_you_mean(text, known.SUIT_WORDS.words))
    return suit


def parse_rank(text: str) -> str:
    """A rank's canonical name."""
    rank = known.RANKS.get(fold(text).strip(_AROUND_A_WORD))
    if rank is None:
        raise UnreadableMove(Message("notation-not-a-rank", typed=clip(text)))
    return RANK_NAMES[rank]


def open_words(text: str, unknown: str = "?") -> list[OpenWord]:
    """The words that leave a card open: the sign of an `unknown` card, or a rank that has no suit beside it.

    A letter that may be a rank or a suit is a rank here: «Т К Д В» is four cards. A “trump queen” is more than a
    rank, so a text that speaks of trumps has no open words.
    """
    found: list[OpenWord] = []
    half: Word | None = None
    for match in islice(re.finditer(r"[^\s,;]+", text), _MOST_WORDS):
        word = _word(match[0])
        aside = _alone(word)[0]
        if aside == "trump":
            return []
        if aside == "filler" or not word.folded:
            continue
        if (
            half
            and not (_is_rank(half) and _is_rank(word))
            and (_pair(half, word) or _pair(word, half, turned=True))
        ):
            if _is_rank(half):
                found.pop()
            half = None
            continue
        article = half and _is_rank(half) and _is_rank(word) and _is_article(half, word)
        start = found.pop().start if article else match.start()
        if word.typed == unknown or _is_rank(word):
            found.append(OpenWord(word.typed, start, match.end()))
        half = word
    return found


def _is_rank(word: Word) -> bool:
    return known.RANKS.get(word.folded) not in (None, JOKER)


def split(text: str) -> list[Word]:
    """The words of a move or a list of cards; a comma is one too."""
    typed = text.replace(",", " , ").replace(";", " , ").split(maxsplit=_MOST_WORDS)
    if len(typed) > _MOST_WORDS:
        raise UnreadableMove(limits.CARDS.fault)
    return [word for word in map(_word, typed) if word.folded]


@lru_cache(maxsize=_REMEMBERED)
def _word(typed: str) -> Word:
    return Word(typed, fold(typed).strip(_AROUND_A_WORD))


def is_canonical_card(word: Word) -> bool:
    """Whether the word is a card's own name or picture, which is read with no vocabulary."""
    return word.folded in _WHOLE


def cards_among(words: Sequence[Word]) -> list[Named]:
    cards = list(_cards(words))
    if len(cards) > limits.CARDS.most:
        raise UnreadableMove(limits.CARDS.fault)
    return cards


def _cards(words: Sequence[Word]) -> Iterator[Named]:
    half: Word | None = None
    trump: Word | None = None
    # “♠ A K ♥ ♦ Q” lists suits, and is not A♠ K♥ Q♦: signs that stand apart all go on one side of their ranks.
    sign_first: bool | None = None
    for word in words:
        aside, whole = _alone(word)
        if half and (whole or aside == "and"):
            raise _half_a_card(half, trump)
        if aside == "trump":
            trump = word
        elif whole:
            yield from whole
            trump = None
        elif aside:
            continue
        elif half is None or _is_article(half, word):
            half = word
        else:
            named = _pair(half, word) or _pair(word, half, turned=True)
            if named and (half.folded in known.SUIT_SIGNS or word.folded in known.SUIT_SIGNS):
                first = half.folded in known.SUIT_SIGNS
                named, sign_first = (None if sign_first not in (None, first) else named), first
            if named is None:
                raise _half_a_card(word if _is_half(half) and not _is_half(word) else half, trump)
            yield named
            half = trump = None
    if last := half or trump:
        raise _half_a_card(last, trump)


def _is_article(word: Word, following: Word) -> bool:
    name = following.folded
    return len(name) > 2 and word.folded in known.ARTICLES.folded and name.isascii() and not _suit(name)


@lru_cache(maxsize=_REMEMBERED)
def _alone(word: Word) -> tuple[str | None, tuple[Named, ...]]:
    """What kind of aside the word is, if any, and the cards that it names by itself."""
    if is_canonical_card(word):
        return None, (Named(_WHOLE[word.folded]),)
    aside = "and" if word.folded == "," else known.ASIDES.get(word.folded)
    return aside, () if aside or len(word.folded) > _LONGEST_RUN else _in_one_word(word)


def _in_one_word(word: Word) -> tuple[Named, ...]:
    """The cards of “Qd”, “♦Q”, «Д-б» or “6♣7♥”; none if the word is anything else."""
    text = word.folded.replace("-", "")
    if text in _WHOLE:
        return (Named(_WHOLE[text]),)
    if not text or _is_half(word):
        return ()
    turned = text[0] in known.SUIT_SIGNS
    pieces = _GLUED[turned].findall(text) or [text]
    if "".join(pieces) != text:
        return ()
    cards = []
    for piece in pieces:
        rank, suit = (piece[1:], piece[0]) if turned else (piece[:-1], piece[-1])
        # A rank in words takes no letter: “tens” and “aces” are not spades.
        if len(rank) > 2 and suit not in known.SUIT_SIGNS:
            return ()
        if not (named := _pair(Word(word.typed, rank), Word("", suit))):
            return ()
        cards.append(named)
    return tuple(cards)


@lru_cache(maxsize=_REMEMBERED)
def _pair(rank_word: Word, suit_word: Word, turned: bool = False) -> Named | None:
    """The card of this rank and suit, or the joker of this colour. A suit's letter never comes first."""
    letter, written = rank_word.folded, suit_word.folded
    rank, case = known.RANKS.get(letter), known.CASES.get(letter)
    if rank == JOKER:
        colour = known.COLOURS.get(written)
        return Named(CARDS[f"{colour}J"], case) if colour else None
    suit = _suit(written)
    if rank is None or suit is None or (turned and len(written) == 1 and written not in known.SUIT_SIGNS):
        return None
    # “AT”, “JT” and “QT” are how players write two ranks, so the T is not taken for clubs.
    if written == "t" and letter in ("a", "j", "q"):
        return None
    same_script = letter.isascii() == written.isascii() and written not in known.SUIT_LOOK_ALIKES.folded
    if letter in ("t", "т") and written not in known.SUIT_SIGNS and not same_script:
        typed = clip(f"{rank_word.typed} {suit_word.typed}".strip())
        raise UnreadableMove(Message("notation-mixed-scripts", typed=typed, suit=suit))
    return Named(CARDS[RANK_NAMES[rank] + suit], case)


def _suit(folded: str) -> Suit | None:
    if len(folded) > 1:
        return known.SUIT_WORDS.get(folded)
    return (
        known.SUIT_SIGNS.get(folded) or known.SUIT_LETTERS.get(folded) or known.SUIT_LOOK_ALIKES.get(folded)
    )


def _is_half(word: Word) -> bool:
    return bool(known.RANKS.get(word.folded) or _suit(word.folded) or known.COLOURS.get(word.folded))


def _half_a_card(word: Word, trump: Word | None) -> UnreadableMove:
    rank, typed = known.RANKS.get(word.folded), clip(word.typed)
    if rank == JOKER:
        fault = Message("notation-which-joker", typed=typed)
    elif rank and trump:
        fault = Message("notation-trump-is-no-suit", trump=clip(trump.typed), typed=typed)
    elif rank:
        fault = Message("notation-lacks-suit", typed=typed)
    else:
        return _not_a_card(word.typed)
    return UnreadableMove(fault)


def _not_a_card(text: str) -> UnreadableMove:
    fault: Text = Message("notation-not-a-card", typed=clip(text))
    if len(text) <= 4 and "?" in text:
        fault += Message("notation-suit-lost")
    elif len(text) > 3 and not _is_half(Word(text, fold(text))):
        fault += did_you_mean(text, (*known.RANKS.words, *known.SUIT_WORDS.words))
    return UnreadableMove(fault)
