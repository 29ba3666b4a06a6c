"""`durak find`: search for an example of a rule."""

import argparse

from durak.authoring.find import EFFORT, find_example
from durak.cli.output import add_search_flags, check_output, deliver
from durak.games import find_game


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "find",
        help="search for a short example of a rule",
        description="Exit status 0: a replay is written. 1: there is no such rule, or no example was found.",
    )
    parser.add_argument("game", metavar="GAME", help="a game's id")
    parser.add_argument("--rule", metavar="ID", required=True, help="the id of one of its rules")
    parser.add_argument("--players", type=int, metavar="N", help="default: as few as will do")
    add_search_flags(parser, EFFORT)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    check_output(args)
    deliver(
        find_example(find_game(args.game), args.rule, args.players, args.seed, args.effort), args, args.output
    )
    return 0
