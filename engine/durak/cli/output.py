"""What the commands that search for a replay share: their flags, and where the replay goes."""

import argparse
import sys
from pathlib import Path

from durak.cli.arguments import FILE, NUMBER, Arguments, file_to_write, positive
from durak.cli.terminal import visible
from durak.model.errors import DurakError
from durak.model.text import Message
from durak.replays.files import is_ordinary
from durak.replays.writer import write_file


def add_search_flags(arguments: Arguments, effort: int) -> Arguments:
    """Returns the group of the flags that say where to write."""
    arguments.add("--seed", type=int, default=0, metavar=NUMBER, help=Message("help-search.seed"))
    about_effort = Message("help-search.effort", default=effort)
    arguments.add("--effort", type=positive, default=effort, metavar=NUMBER, help=about_effort)
    return add_output_flags(arguments)


def add_output_flags(arguments: Arguments) -> Arguments:
    """Returns the group of the flags that say where to write."""
    arguments.add("--force", action="store_true", help=Message("help-search.force"))
    where = arguments.exclusive()
    where.add("-o", "--output", type=file_to_write, metavar=FILE, help=Message("help-search.output"))
    return where


def check_output(args: argparse.Namespace) -> None:
    """Refuse to replace a file unasked."""
    if args.output and is_ordinary(args.output) and not args.force:
        raise DurakError(Message("output-exists", path=str(args.output)))


def deliver(text: str, args: argparse.Namespace, path: Path | None) -> None:
    if path is None:
        # A replay is UTF-8 whatever the terminal's encoding, since it is usually redirected to a file.
        if buffer := getattr(sys.stdout, "buffer", None):
            buffer.write(text.encode())
        else:
            sys.stdout.write(text)
        return
    check_output(args)
    write_file(path, text)
    print(visible(Message("output-written", path=str(path))[args.lang]), file=sys.stderr)
