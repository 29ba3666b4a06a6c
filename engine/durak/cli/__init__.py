"""The `durak` command. Each module here adds its subcommands in `register`.

Every command gets `args.lang`, and may let a `DurakError` out: it is printed here, in that language.
"""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from pathlib import Path

from durak.cli.terminal import visible
from durak.model.errors import DurakError
from durak.model.text import LANGUAGES
from durak.replays import ReplayError
from durak.replays.files import cause_of

# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    lang = LANGUAGES[0]
    try:
        args = _parser().parse_args(argv)
        lang = args.lang
        status = _run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes the stream again on its way out, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        print(visible(f"{error.filename or 'durak'}: {cause_of(error)[lang]}"), file=sys.stderr)
        return 1
    return status


def _prepare_streams() -> None:
    """Any character can be printed, and what goes to a stream that the caller has closed is dropped."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run(args: argparse.Namespace) -> int:
    try:
        status: int = args.run(args)
    except DurakError as error:
        said = error.message(args.lang) if isinstance(error, ReplayError) else error.text[args.lang]
        print(visible(said), file=sys.stderr)
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="durak", description="The Durak rules reference and its engine.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        module = importlib.import_module(found.name)
        if hasattr(module, "register"):
            module.register(commands)
    _add_lang(parser, LANGUAGES[0])
    for command in set(commands.choices.values()):
        # A default here would overwrite a language given before the command's name.
        _add_lang(command, argparse.SUPPRESS)
    return parser


def _add_lang(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, default=default, help="language of messages; default: en"
    )
