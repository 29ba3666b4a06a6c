"""Things to be said, kept apart from their words. The words are in `locales/`, and `language` looks them up."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

LOCALES = Path(__file__).resolve().parent.parent / "locales"
DEFAULT_LANGUAGE = "en"
#: Every folder of `locales/` is a language. The default comes first.
LANGUAGES = (
    DEFAULT_LANGUAGE,
    *sorted(path.name for path in LOCALES.glob("[a-z]*") if path.is_dir() and path.name != DEFAULT_LANGUAGE),
)


class Text(ABC):
    """Something that can be said in any language, as `text["ru"]`. `+` joins two with a space."""

    @abstractmethod
    def __getitem__(self, lang: str) -> str: ...

    def __add__(self, other: "Text") -> "Text":
        return Joined((self, other))

    def __str__(self) -> str:
        return self[DEFAULT_LANGUAGE]

    # An error's `text.en` and `text.ru` are public.
    @property
    def en(self) -> str:
        return self["en"]

    @property
    def ru(self) -> str:
        return self["ru"]


@dataclass(frozen=True, init=False)
class Message(Text):
    """A Fluent message, or with the id `message.attribute` one of its attributes, and its variables' values.

    A value is a string, a number, a flag, another `Text`, or a tuple of cards.
    """

    id: str
    arguments: tuple[tuple[str, object], ...]
    #: Gives a message's words. The package sets it on import, so that the games need no library.
    formatter: ClassVar[Callable[[str, str, Mapping[str, object]], str]]

    def __init__(self, id: str, /, **arguments: object) -> None:
        object.__setattr__(self, "id", id)
        object.__setattr__(self, "arguments", tuple(arguments.items()))

    def __getitem__(self, lang: str) -> str:
        return Message.formatter(lang, self.id, dict(self.arguments))

    def under(self, values: Mapping[str, object]) -> "Message":
        """The message with those of its variables that are among `values` set to them."""
        return Message(self.id, **{name: values.get(name, value) for name, value in self.arguments})


@dataclass(frozen=True)
class Verbatim(Text):
    """Something that needs no translation: a number, a card, a key."""

    words: str

    def __getitem__(self, lang: str) -> str:
        return self.words


@dataclass(frozen=True)
class Joined(Text):
    """Several texts in a row. An empty one takes no separator."""

    parts: tuple[Text, ...]
    separator: str = " "

    def __getitem__(self, lang: str) -> str:
        return self.separator.join(filter(None, (part[lang] for part in self.parts)))


def either(items: Iterable[object]) -> Text:
    """'a, b or c'."""
    *rest, last = (item if isinstance(item, Text) else Verbatim(str(item)) for item in items)
    return Message("list-or", rest=Joined(tuple(rest), ", "), last=last) if rest else last


def spans(numbers: Iterable[int]) -> str:
    """'2–6, 8, 9'."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
