"""What is wrong with the site, and where."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from babel import Locale, UnknownLocaleError

from durak.language.catalog import MessageError
from durak.model.names import closest
from durak.model.text import LANGUAGES, Message, Text, Verbatim

#: Names the language in which a build speaks to its author. `--lang` sets it, for MkDocs' plugins to read.
LANGUAGE_VARIABLE = "DURAK_LANG"


@dataclass(frozen=True)
class Fault:
    path: Path
    line: int
    cause: Text

    def __str__(self) -> str:
        return f"{display_path(self.path)}:{self.line}: {for_author(self.cause)}"


@dataclass(frozen=True)
class LanguageName(Text):
    """What each language calls the one with this code."""

    code: str

    def __getitem__(self, lang: str) -> str:
        try:
            return str(Locale.parse(lang, sep="-").languages.get(self.code, self.code))
        except UnknownLocaleError:
            return self.code


def for_author(text: Text) -> str:
    """The words of a text, in the language that the build was asked to speak."""
    lang = os.environ.get(LANGUAGE_VARIABLE, "")
    *first, last = (lang, *LANGUAGES) if lang in LANGUAGES else LANGUAGES
    for each in first:
        with suppress(MessageError):  # The fault being told may be in this very message.
            return text[each]
    return text[last]


def report(faults: Iterable[Fault]) -> str:
    """A heading, then each fault once, starting a line of its own so that editors can jump to it."""
    lines = [text for *_, text in sorted({(fault.path, fault.line, str(fault)) for fault in faults})]
    return "\n".join([for_author(Message("build-fault-count", count=len(lines))), *lines])


def with_suggestion(cause: Text, name: str, known: Collection[str]) -> Text:
    close = closest(name, known)
    return Message("build-did-you-mean", fault=cause, name=close) if close else cause


def in_macro(macro: str, cause: Text) -> Text:
    return Verbatim(f"{macro}():") + cause


def macro_call(macro: str, *arguments: str) -> str:
    """A macro as it is written on a page."""
    quoted = ", ".join(f'"{argument}"' for argument in arguments)
    return f"{{{{ {macro}({quoted}) }}}}"


def display_path(path: Path) -> str:
    """A path as the reader would type it: relative, if it is under the current folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def line_at(text: str, index: int) -> int:
    """The line that holds a character; the first line for -1, which is what a failed search gives."""
    return text.count("\n", 0, max(index, 0)) + 1
