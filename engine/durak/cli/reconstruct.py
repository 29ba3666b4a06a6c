"""`durak reconstruct`: find a start for a replay that has none, or only part of one."""

import argparse
import sys

from durak.authoring.completion import complete
from durak.authoring.reconstruct import EFFORT
from durak.cli.output import add_search_flags, check_output, deliver, named_path
from durak.cli.terminal import visible
from durak.model.text import Text
from durak.replays.files import check_rewritable, read_text

_COMPLETE = Text("The replay holds as it is; nothing was added.", "Запись верна и так; ничего не добавлено.")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "reconstruct",
        help="find hands, trumps and stock for a replay's moves",
        description="Exit status 0: the replay is completed. 1: it is malformed, or no start was found.",
    )
    parser.add_argument(
        "file", metavar="FILE", type=named_path, help="a replay with no start, or part of one"
    )
    where = add_search_flags(parser, EFFORT)
    where.add_argument("--in-place", action="store_true", help="write the start into FILE itself")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    check_output(args)
    if args.in_place:
        check_rewritable(args.file)
    text = read_text(args.file)
    completed = complete(text, str(args.file), args.seed, args.effort)
    if completed == text:
        print(visible(f"{args.file}: {_COMPLETE[args.lang]}"), file=sys.stderr)
        if args.in_place:
            return 0
    deliver(completed, args, args.file if args.in_place else args.output)
    return 0
