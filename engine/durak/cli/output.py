"""What the commands that search for a replay share: their flags, and where the replay goes."""

import argparse
import os
import sys
from pathlib import Path

from durak.cli.terminal import visible
from durak.model.errors import DurakError
from durak.model.text import Text
from durak.replays.files import is_ordinary
from durak.replays.writer import write_file


def add_search_flags(parser: argparse.ArgumentParser, effort: int) -> "argparse._MutuallyExclusiveGroup":
    """Returns the group of the flags that say where to write."""
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="another seed, another answer; default: 0"
    )
    parser.add_argument(
        "--effort", type=positive, default=effort, metavar="N", help=f"how long to search; default: {effort}"
    )
    parser.add_argument("--force", action="store_true", help="let -o replace a file that exists")
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "-o", "--output", type=file_to_write, metavar="FILE", help="write here, not to standard output"
    )
    return where


def check_output(args: argparse.Namespace) -> None:
    """Refuse to replace a file unasked."""
    if args.output and is_ordinary(args.output) and not args.force:
        raise DurakError(
            Text(
                f"{args.output}: the file exists. Name another, or add --force to replace it.",
                f"{args.output}: такой файл уже есть. Укажите другой или добавьте --force, чтобы его заменить.",
            )
        )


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
    print(visible(Text(f"Written: {path}", f"Записано: {path}")[args.lang]), file=sys.stderr)


def named_path(name: str) -> Path:
    """`Path` would take an empty name, as an unset shell variable gives, for the current folder."""
    if not name:
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(name)


def file_to_write(name: str) -> Path:
    """`Path` would drop a final slash, and a file would take the name meant for a folder."""
    if name.endswith(("/", os.sep)):
        raise argparse.ArgumentTypeError(f"{name}: name a file, not a folder")
    return named_path(name)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
