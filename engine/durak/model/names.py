"""Matching what someone typed against the names that we know, and saying what they may have meant."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from durak.model.text import LANGUAGES, Message, Text, Verbatim

#: Soft hyphens, zero-width characters, marks of direction, and the selectors that turn ♦ into an emoji.
INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_LOOK_ALIKES = str.maketrans("авекмнорстухз", "abekmhopctyx3")
_JOINERS = re.compile(r"[\s_\u2010-\u2015-]+")
_LONGEST_WORD = 100

T = TypeVar("T")


def fold(text: str) -> str:
    """The text without what never tells two words apart: case, the dots of ё, invisible characters."""
    if not text.isascii():
        text = _INVISIBLE.sub("", text)
        # Normalising a run of accents takes time that grows as its square.
        if len(text) <= 4 * _LONGEST_WORD:
            text = unicodedata.normalize("NFKC", text)
    return text.casefold().replace("ё", "е").strip()


def shape(folded: str) -> str:
    """A key that is equal for words that look alike in Latin and Cyrillic letters."""
    return folded.translate(_LOOK_ALIKES)


class Vocabulary(Generic[T]):
    """What typed words mean. Each meaning has a message that lists its words, and every language's list counts.

    The lists are read when a word is first looked up.
    """

    def __init__(self, lists: Mapping[T, Text]) -> None:
        self._lists = lists

    def spellings(self, meaning: T) -> list[str]:
        return [word for lang in LANGUAGES for word in self._lists[meaning][lang].split()]

    @cached_property
    def entries(self) -> list[tuple[str, T]]:
        return [(word, meaning) for meaning in self._lists for word in self.spellings(meaning)]

    @cached_property
    def words(self) -> dict[str, T]:
        """By the word as its list has it."""
        return dict(self.entries)

    @cached_property
    def folded(self) -> dict[str, T]:
        return {fold(word): meaning for word, meaning in self.entries}

    @cached_property
    def _shapes(self) -> dict[str, T]:
        return {shape(word): meaning for word, meaning in self.folded.items() if len(word) > 2}

    def get(self, folded: str) -> T | None:
        """A word of three letters or more is found with look-alike letters in it too."""
        return self.folded[folded] if folded in self.folded else self._shapes.get(shape(folded))


FLAGS = Vocabulary({True: Message("spelling-flag.true"), False: Message("spelling-flag.false")})


def _loose(name: str) -> str:
    """A key that is equal for all spellings of one key or id: `must_beat`, `Must beat`, `must-beat.`"""
    return _JOINERS.sub("_", shape(fold(name)).removesuffix("."))


def find_name(typed: str, known: Collection[str]) -> str | None:
    """The known name that was typed exactly, or else the only one that was typed loosely."""
    if typed in known:
        return typed
    return _by_loose_name(tuple(known)).get(_loose(typed))


@lru_cache(maxsize=256)
def _by_loose_name(known: tuple[str, ...]) -> dict[str, str]:
    counts = Counter(map(_loose, known))
    return {_loose(name): name for name in known if counts[_loose(name)] == 1}


def find_flag(typed: str) -> bool | None:
    return FLAGS.folded.get(fold(typed).removesuffix("."))


def closest(typed: str, known: Iterable[str]) -> str | None:
    """The known name that `typed` is most likely a slip for."""
    names = {fold(name): name for name in known}
    close = difflib.get_close_matches(fold(typed[:_LONGEST_WORD]), names, n=1)
    return names[close[0]] if close else None


def did_you_mean(typed: str, known: Iterable[str]) -> Text:
    """A sentence to add to a complaint; empty if nothing is close."""
    name = closest(typed, known)
    return Message("did-you-mean", name=name) if name else Verbatim("")


def clip(typed: object) -> str:
    """Someone's text, made fit to quote in a message: short, on one line, with nothing hidden in it."""
    text = str(typed)
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:_LONGEST_WORD])
    return shown + "…" * (len(text) > _LONGEST_WORD)
