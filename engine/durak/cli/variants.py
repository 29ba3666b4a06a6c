"""The arguments that name a game, its number of players and its options."""

import argparse

from durak.cli.arguments import NUMBER, Arguments
from durak.games import find_game
from durak.games.core.variant import Variant
from durak.model.errors import SetupError
from durak.model.text import Message


def add_variant_arguments(arguments: Arguments) -> None:
    arguments.add("game", metavar=Message("help-value.game"), help=Message("help-variant.game"))
    arguments.add("--players", type=int, metavar=NUMBER, help=Message("help-variant.players"))
    arguments.add(
        "--option",
        type=_setting,
        action="append",
        default=[],
        metavar=Message("help-value.setting"),
        help=Message("help-variant.option"),
    )


def chosen_variant(args: argparse.Namespace) -> Variant:
    game = find_game(args.game)
    options: dict[str, str] = {}
    for name, value in args.option:
        if options.setdefault(name, value) != value:
            raise SetupError(Message("call-option-twice", name=name))
    return game.variant(min(game.players) if args.players is None else args.players, options)


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals and value):
        raise argparse.ArgumentTypeError(Message("call-not-setting", typed=text))
    return name, value
