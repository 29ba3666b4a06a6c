"""Events as sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from durak.model.events import Event
from durak.model.text import Text


def sentence(event: Event, names: Sequence[str], lang: str) -> str:
    """The event in words. It begins with a capital, unless it begins with a name, which stays as written."""
    words = event.text(names)[lang]
    named = (names[seat] for seat in (event.seat, event.other) if seat is not None)
    if any(re.match(rf"{re.escape(name)}(?!\w)", words) for name in named):
        return words
    return capitalised(words)


@dataclass(frozen=True)
class Sentence(Text):
    """An event's `sentence`, in whichever language is asked for."""

    event: Event
    names: tuple[str, ...]

    def __getitem__(self, lang: str) -> str:
        return sentence(self.event, self.names, lang)


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
