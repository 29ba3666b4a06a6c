"""The arguments that name a game, its number of players and its options."""

import argparse

from durak.games import find_game
from durak.games.core.variant import Variant
from durak.model.errors import SetupError
from durak.model.text import Text


def add_variant_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a game's id, such as podkidnoy")
    parser.add_argument("--players", type=int, metavar="N", help="default: the fewest that the game allows")
    parser.add_argument(
        "--option",
        type=_setting,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="one of the game's options; may be repeated",
    )


def chosen_variant(args: argparse.Namespace) -> Variant:
    game = find_game(args.game)
    options: dict[str, str] = {}
    for name, value in args.option:
        if options.setdefault(name, value) != value:
            raise SetupError(
                Text(f"The option {name} is given two values.", f"У настройки {name} указаны два значения.")
            )
    return game.variant(min(game.players) if args.players is None else args.players, options)


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals and value):
        raise argparse.ArgumentTypeError(f"“{text}” is not NAME=VALUE, as in pack=52")
    return name, value
