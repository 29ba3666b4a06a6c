"""Argument parsing in the user's language: a thin layer over argparse, and the types of common arguments."""

import argparse
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from durak.language.catalog import catalog
from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES, Message, Text, Verbatim
from durak.replays import find_replays
from durak.replays.files import cause_of

FILE, NUMBER = Message("help-value.file"), Message("help-value.number")

#: The variables of the message `argparse`, each with the placeholder that argparse fills in there.
_PLACEHOLDERS = {
    "argument": "%(argument_name)s",
    "choices": "%(choices)s",
    "extra": "%r",
    "matches": "%(matches)s",
    "message": "%(message)s",
    "names": "%s",
    "option": "%(option)s",
    "program": "%(prog)s",
    "type": "%(type)s",
    "value": "%(value)r",
}


class Arguments:
    """Adds arguments to a parser, or to a group of its flags, with their help and complaints in `lang`."""

    def __init__(self, container: argparse._ActionsContainer, lang: str) -> None:
        self._container = container
        self._lang = lang

    def add(self, *names: str, help: Text, metavar: Text | None = None, **settings: Any) -> None:
        action = self._container.add_argument(*names, help=help[self._lang].replace("%", "%%"), **settings)
        action.metavar = metavar[self._lang] if metavar else None
        if callable(action.type):
            action.type = self._translating(action.type)

    def exclusive(self) -> "Arguments":
        """A group of flags of which only one may be given."""
        return Arguments(self._container.add_mutually_exclusive_group(), self._lang)

    def _translating(self, convert: Callable[[str], object]) -> Callable[[str], object]:
        def converted(typed: str) -> object:
            try:
                return convert(typed)
            except argparse.ArgumentTypeError as error:
                raise argparse.ArgumentTypeError(error.args[0][self._lang]) from None

        converted.__name__ = convert.__name__  # argparse names the type when a value is not of it.
        return converted


class Commands:
    """The parser of `durak`, to which each module adds its commands."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self.parser = argparse.ArgumentParser(prog="durak", description=Message("help-durak")[lang])
        self.subparsers = self.parser.add_subparsers(
            title=Message("help-durak.commands")[lang],
            metavar=Message("help-value.command")[lang],
            required=True,
        )

    def add(
        self,
        name: str,
        run: Callable[[argparse.Namespace], int],
        summary: Text,
        about: Text | None = None,
        end: Text | None = None,
    ) -> Arguments:
        """`summary` stands in the list of commands; `about` and `end` open and close the command's own help."""
        description, epilog = (text[self._lang] if text else None for text in (about, end))
        parser = self.subparsers.add_parser(
            name, help=summary[self._lang], description=description, epilog=epilog
        )
        parser.set_defaults(run=run)
        return Arguments(parser, self._lang)


def chosen_language(argv: Sequence[str] | None) -> str:
    """The last `--lang` on the line, which is needed before the line is parsed. The parser refuses a wrong one."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--lang", type=str.lower, nargs="?")
    lang: str | None = parser.parse_known_args(argv)[0].lang
    return lang if lang in LANGUAGES else DEFAULT_LANGUAGE


@contextmanager
def argparse_speaking(lang: str) -> Iterator[None]:
    """argparse passes its own words through gettext, as `argparse._`. Answer from our messages instead."""
    messages = (Message(f"argparse.{name}", **_PLACEHOLDERS) for name in catalog(lang).attributes("argparse"))
    translations = {message[DEFAULT_LANGUAGE]: message[lang] for message in messages}
    gettext = vars(argparse)["_"]
    vars(argparse)["_"] = lambda english: translations.get(english, english)
    try:
        yield
    finally:
        vars(argparse)["_"] = gettext


def named_path(name: str) -> Path:
    """`Path` would take an empty name, as an unset shell variable gives, for the current folder."""
    if not name:
        raise argparse.ArgumentTypeError(Message("call-empty-name"))
    return Path(name)


def file_to_write(name: str) -> Path:
    """`Path` would drop a final slash, and a file would take the name meant for a folder."""
    if name.endswith(("/", os.sep)):
        raise argparse.ArgumentTypeError(Message("call-folder-for-file", path=name))
    return named_path(name)


def add_replay_paths(arguments: Arguments) -> None:
    about = Message("help-replay-paths")
    arguments.add("paths", metavar=Message("help-value.path"), nargs="+", type=_replays_at, help=about)


def named_replays(args: argparse.Namespace) -> list[Path]:
    """Each file once, however many of the paths lead to it."""
    return list(dict.fromkeys(file for files in args.paths for file in files))


def _replays_at(name: str) -> list[Path]:
    path = named_path(name)
    try:
        if not path.exists():
            raise argparse.ArgumentTypeError(Message("call-no-such-path", path=name))
        files = find_replays(path) if path.is_dir() else [path]
    except OSError as error:
        raise argparse.ArgumentTypeError(Verbatim(f"{name}:") + cause_of(error)) from None
    if not files:
        raise argparse.ArgumentTypeError(Message("call-no-replays", path=name))
    return files


def positive(typed: str) -> int:
    if not typed.isdecimal() or not int(typed):
        raise argparse.ArgumentTypeError(Message("call-not-positive", typed=repr(typed)))
    return int(typed)
