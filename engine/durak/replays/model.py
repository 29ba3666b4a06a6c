"""A replay as read from its file, before anyone has checked that it is true."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from durak.games.core.layout import Layout
from durak.games.core.options import Settings
from durak.games.core.variant import Variant
from durak.model.cards import Cards
from durak.model.errors import DurakError
from durak.model.moves import Move
from durak.model.text import Message, Text

#: The format of every file that is written today.
FORMAT = 2
#: From this format on a slip is an error. An older file has to go on opening, so it gets a warning.
STRICT_FORMAT = 2


class ReplayError(DurakError):
    """A replay is malformed or false at this `line`. The outermost reader fills in `path`."""

    def __init__(self, text: Text, line: int = 1, path: str = "") -> None:
        super().__init__(text)
        self.line = line
        self.path = path

    def message(self, lang: str = "en") -> str:
        return f"{self.path}:{self.line}: {self.text[lang]}"

    def __str__(self) -> str:
        return self.message()


class Slip(NamedTuple):
    """A place where a file can be read, but not as its author will have meant."""

    line: int
    cause: Text

    @property
    def warning(self) -> Text:
        return Message("slip-warning") + self.cause


class Prose(NamedTuple):
    """An author's words by language. Text given without a language is under the key ''."""

    texts: Mapping[str, str]
    line: int

    def in_language(self, lang: str) -> str:
        return self.texts.get(lang) or next(iter(self.texts.values()))


@dataclass(frozen=True)
class Played:
    """`ask` is set where the reader is to find the move: to the question, or to `True` for the usual one."""

    line: int
    note: Prose | None
    seat: int
    move: Move
    ask: Prose | bool = False


@dataclass(frozen=True)
class Refused:
    line: int
    note: Prose | None
    seat: int
    move: Move
    rule: str | None


class Claim(NamedTuple):
    """One key of an `expect`; where the key is a map of seats, one `seat` of it."""

    line: int
    key: str
    seat: int | None
    value: object


@dataclass(frozen=True)
class Expected:
    line: int
    note: Prose | None
    claims: tuple[Claim, ...]


@dataclass(frozen=True)
class Tried:
    line: int
    note: Prose | None
    steps: tuple["Step", ...]


Step = Played | Refused | Expected | Tried


class Supplied(NamedTuple):
    """What the source does not give: whole `cards`, cards whose `suits` alone it omits, and the `trump` suit."""

    cards: Cards = ()
    suits: Cards = ()
    trump: bool = False


NOTHING_SUPPLIED = Supplied()


@dataclass(frozen=True)
class Replay:
    """`options` are those that the file names; `variant.settings` has them all."""

    path: str
    variant: Variant
    options: Mapping[str, str]
    layout: Layout
    steps: tuple[Step, ...]
    implied_passes: bool
    origin: str
    title: Prose | None
    note: Prose | None
    source: Prose | None
    format: int = FORMAT
    supplied: Supplied = NOTHING_SUPPLIED
    #: What to warn its author of. Only a file older than `STRICT_FORMAT` has any.
    slips: tuple[Slip, ...] = ()
    #: In a saved game, the seats that people play.
    played_by: tuple[int, ...] = ()

    @property
    def old_defaults(self) -> Settings:
        """The options that the file leaves to an older format's defaults."""
        old = self.variant.game.old_defaults(self.format)
        return {name: value for name, value in old.items() if name not in self.options}

    def all_steps(self) -> Iterator[Step]:
        """Every step in reading order, those of side lines too."""
        return _walk(self.steps)

    def all_prose(self) -> Iterator[Prose]:
        yield from filter(None, (self.title, self.note, self.source))
        for step in self.all_steps():
            if isinstance(step, Played) and isinstance(step.ask, Prose):
                yield step.ask
            if step.note:
                yield step.note


def _walk(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step, Tried):
            yield from _walk(step.steps)
