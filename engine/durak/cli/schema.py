"""`durak schema`: the JSON Schema of a replay file."""

import argparse

from durak.cli.terminal import say_json
from durak.replays.schema import replay_schema


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "schema",
        help="print the JSON Schema of a replay file, for an editor",
        description="""Print a JSON Schema (draft 7), with which an editor completes and explains a replay's keys,
        games, options and rule ids, in the language of --lang. The site has it too, at replay.schema.json and
        ru/replay.schema.json. It knows only a file's shape: `durak check` reads the cards and moves.""",
        epilog="""Save it with `durak schema > replay.schema.json`, and start a replay with the comment
        `# yaml-language-server: $schema=PATH`, where PATH leads from the replay to that file.""",
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    say_json(replay_schema(args.lang))
    return 0
