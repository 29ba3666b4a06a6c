"""`durak check`: verify replay files."""

import argparse

from durak.cli.arguments import Commands, add_replay_paths, named_replays
from durak.cli.terminal import error_words, load_and_warn, warn
from durak.frames.vetting import vet
from durak.model.text import Message, Text
from durak.replays import ReplayError, verify


def register(commands: Commands) -> None:
    arguments = commands.add("check", _run, Message("help-check"), Message("help-check.about"))
    add_replay_paths(arguments)


def _run(args: argparse.Namespace) -> int:
    files = named_replays(args)
    failed = warned = 0
    for file in files:
        try:
            replay = load_and_warn(file, args.lang)
            late = vet(verify(replay))
            warn(late, replay.path, args.lang)
            warned += bool(replay.slips or late)
        except ReplayError as error:
            print(error_words(error, args.lang))
            failed += 1
    verdict: Text = Message("check-total.failed", files=failed) if failed else Message("check-total.all-hold")
    if warned:
        verdict += Message("check-total.warned", files=warned)
    print((Message("check-total", files=len(files)) + verdict)[args.lang])
    return 1 if failed else 0
