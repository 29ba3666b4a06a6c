"""Matching what someone typed against the names that we know, and saying what they may have meant."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache

from durak.model.text import Text

#: Soft hyphens, zero-width characters, marks of direction, and the selectors that turn ♦ into an emoji.
INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_LOOK_ALIKES = str.maketrans("авекмнорстухз", "abekmhopctyx3")
_JOINERS = re.compile(r"[\s_\u2010-\u2015-]+")
_LONGEST_WORD = 100

FLAGS = dict.fromkeys(("true", "yes", "on", "да"), True) | dict.fromkeys(("false", "no", "off", "нет"), False)


def fold(text: str) -> str:
    """The text without what never tells two words apart: case, the dots of ё, invisible characters."""
    if not text.isascii():
        text = _INVISIBLE.sub("", text)
        # Normalising a run of accents takes time that grows as its square.
        if len(text) <= 4 * _LONGEST_WORD:
            text = unicodedata.normalize("NFKC", text)
    return text.casefold().replace("ё", "е").strip()


def shape(folded: str) -> str:
    """The same for words that look the same in Latin and Cyrillic letters."""
    return folded.translate(_LOOK_ALIKES)


def _loose(name: str) -> str:
    """The same for all spellings of one key or id: `must_beat`, `Must beat`, `must-beat.`"""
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
    return FLAGS.get(fold(typed).removesuffix("."))


def closest(typed: str, known: Iterable[str]) -> str | None:
    """The known name that `typed` is most likely a slip for."""
    names = {fold(name): name for name in known}
    close = difflib.get_close_matches(fold(typed[:_LONGEST_WORD]), names, n=1)
    return names[close[0]] if close else None


def did_you_mean(typed: str, known: Iterable[str]) -> Text:
    """A sentence to add to a complaint; empty if nothing is close."""
    name = closest(typed, known)
    return Text(f"Did you mean “{name}”?", f"Может быть, «{name}»?") if name else Text.same("")


def clip(typed: object) -> str:
    """Someone's text, made fit to quote in a message: short, on one line, with nothing hidden in it."""
    text = str(typed)
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:_LONGEST_WORD])
    return shown + "…" * (len(text) > _LONGEST_WORD)
