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

from durak.cli.arguments import Arguments, Commands, argparse_speaking, chosen_language
from durak.cli.terminal import error_words, visible
from durak.language.catalog import MessageError
from durak.model.errors import DurakError
from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES, Message
from durak.replays.files import cause_of

# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    lang = chosen_language(argv)
    try:
        with argparse_speaking(lang):
            args = _commands(lang).parser.parse_args(argv)
        args.lang = lang
        status = _run(args)
        sys.stdout.flush()
    except MessageError as error:
        print(visible(_message_faults(error)), file=sys.stderr)
        return 1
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
    """Any character can be printed, and what goes to a stream that the caller has closed is dropped.

    A file or a pipe gets UTF-8: Windows would give it a code page, which has no suits.
    """
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
            )


def _run(args: argparse.Namespace) -> int:
    try:
        status: int = args.run(args)
    except DurakError as error:
        print(error_words(error, args.lang), file=sys.stderr)
        return 1
    return status


def _message_faults(error: MessageError) -> str:
    """The commands need messages themselves, so an editor's slip can stop one before the build's check runs."""
    from durak.site.build.messages import check_messages
    from durak.site.content.faults import report

    faults = check_messages()
    return report(faults) if faults else str(error)


def _commands(lang: str) -> Commands:
    commands = Commands(lang)
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        module = importlib.import_module(found.name)
        if hasattr(module, "register"):
            module.register(commands)
    about = Message("help-durak.lang", default=DEFAULT_LANGUAGE)
    for parser in (commands.parser, *commands.subparsers.choices.values()):
        Arguments(parser, lang).add("--lang", type=str.lower, choices=LANGUAGES, help=about)
    return commands
