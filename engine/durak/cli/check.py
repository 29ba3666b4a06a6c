"""`durak check`: verify replay files."""

import argparse

from durak.cli.arguments import Commands, add_replay_paths, named_replays
from durak.cli.terminal import error_words
from durak.model.text import Message
from durak.replays import ReplayError, load, verify


def register(commands: Commands) -> None:
    arguments = commands.add("check", _run, Message("help-check"), Message("help-check.about"))
    add_replay_paths(arguments)


def _run(args: argparse.Namespace) -> int:
    files = named_replays(args)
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
