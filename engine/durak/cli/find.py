"""`durak find`: search for an example of a rule."""

import argparse

from durak.authoring.find import EFFORT, find_example
from durak.cli.arguments import NUMBER, Commands
from durak.cli.output import add_search_flags, check_output, deliver
from durak.games import find_game
from durak.model.text import Message


def register(commands: Commands) -> None:
    arguments = commands.add("find", _run, Message("help-find"), Message("help-find.about"))
    arguments.add("game", metavar=Message("help-value.game"), help=Message("help-find.game"))
    arguments.add("--rule", metavar=Message("help-value.id"), required=True, help=Message("help-find.rule"))
    arguments.add("--players", type=int, metavar=NUMBER, help=Message("help-find.players"))
    add_search_flags(arguments, EFFORT)


def _run(args: argparse.Namespace) -> int:
    check_output(args)
    deliver(
        find_example(find_game(args.game), args.rule, args.players, args.seed, args.effort), args, args.output
    )
    return 0
