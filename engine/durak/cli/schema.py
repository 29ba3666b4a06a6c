"""`durak schema`: the JSON Schema of a replay file."""

import argparse

from durak.cli.arguments import Commands
from durak.cli.terminal import say_json
from durak.model.text import Message
from durak.replays.schema import replay_schema


def register(commands: Commands) -> None:
    commands.add(
        "schema", _run, Message("help-schema"), Message("help-schema.about"), Message("help-schema.end")
    )


def _run(args: argparse.Namespace) -> int:
    say_json(replay_schema(args.lang))
    return 0
