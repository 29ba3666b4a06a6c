"""`durak reconstruct`: find a start for a replay that has none, or only part of one."""

import argparse
import sys

from durak.authoring.completion import complete
from durak.authoring.reconstruct import EFFORT
from durak.cli.arguments import FILE, Commands, named_path
from durak.cli.output import add_search_flags, check_output, deliver
from durak.cli.terminal import visible, warn
from durak.model.text import Message
from durak.replays import parse
from durak.replays.files import check_rewritable, read_text


def register(commands: Commands) -> None:
    arguments = commands.add(
        "reconstruct", _run, Message("help-reconstruct"), Message("help-reconstruct.about")
    )
    arguments.add("file", metavar=FILE, type=named_path, help=Message("help-reconstruct.file"))
    where = add_search_flags(arguments, EFFORT)
    where.add("--in-place", action="store_true", help=Message("help-reconstruct.in-place"))


def _run(args: argparse.Namespace) -> int:
    check_output(args)
    if args.in_place:
        check_rewritable(args.file)
    text = read_text(args.file)
    completed = complete(text, str(args.file), args.seed, args.effort)
    # The lines are those of the text that the author is left with.
    kept = args.file if args.in_place or completed == text else args.output or "<stdout>"
    warn(parse(completed).slips, str(kept), args.lang)
    if completed == text:
        print(visible(Message("output-unchanged", path=str(args.file))[args.lang]), file=sys.stderr)
        if args.in_place:
            return 0
    deliver(completed, args, args.file if args.in_place else args.output)
    return 0
