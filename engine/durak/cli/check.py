"""`durak check`: verify replay files."""

import argparse

from durak.cli.arguments import Commands, replays_at
from durak.cli.terminal import error_words
from durak.model.text import Message
from durak.replays import ReplayError, load, verify


def register(commands: Commands) -> None:
    arguments = commands.add("check", _run, Message("help-check"), Message("help-check.about"))
    arguments.add(
        "paths",
        metavar=Message("help-value.path"),
        nargs="+",
        type=replays_at,
        help=Message("help-replay-paths"),
    )


def _run(args: argparse.Namespace) -> int:
    files = list(dict.fromkeys(file for files in args.paths for file in files))
    failed = 0
    for file in files:
        try:
            verify(load(file))
        except ReplayError as error:
            print(error_words(error, args.lang))
            failed += 1
    verdict = Message("check-total.failed", files=failed) if failed else Message("check-total.all-hold")
    print((Message("check-total", files=len(files)) + verdict)[args.lang])
    return 1 if failed else 0
