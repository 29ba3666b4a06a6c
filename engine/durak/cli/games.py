"""`durak games`: the games, their options and their rules."""

import argparse

from durak.cli.arguments import Commands
from durak.cli.terminal import say, say_json
from durak.games import FAMILIES, GAMES, find_game
from durak.games.core.game import Game
from durak.games.core.options import Depends, HouseRule, spell_settings, spell_value
from durak.model.text import Message, spans
from durak.sources.export import game_data


def register(commands: Commands) -> None:
    arguments = commands.add(
        "games", _run, Message("help-games"), Message("help-games.about"), Message("help-games.end")
    )
    arguments.add("game", metavar=Message("help-value.id"), nargs="?", help=Message("help-variant.game"))
    arguments.add("--json", action="store_true", help=Message("help-games.json"))


def _run(args: argparse.Namespace) -> int:
    lang = args.lang
    game = None if args.game is None else find_game(args.game)
    if args.json and game:
        say_json(game_data(game, lang))
    elif args.json:
        say_json([game_data(each, lang) for each in GAMES.values()])
    elif game:
        _describe(game, lang)
    else:
        _list(lang)
    return 0


def _list(lang: str) -> None:
    for number, (family, name) in enumerate(FAMILIES.items()):
        print("\n" * bool(number) + name[lang])
        for game in (game for game in GAMES.values() if game.family == family):
            say(_headline(game, lang), "  ")
            for option in game.options:
                values = " | ".join(map(spell_value, option.values))
                say(f"{values} {_default(option, lang)}", f"      {option.name}: ")


def _describe(game: Game, lang: str) -> None:
    say(_headline(game, lang))
    say(game.summary[lang])
    if game.options:
        print("\n" + Message("games-list.options")[lang])
    for option in game.options:
        say(f"{option.name} — {option.label[lang]} {_default(option, lang)}", "  ")
        for value, meaning in option.meanings.items():
            say(meaning[lang], f"      {spell_value(value)}: ")
    print("\n" + Message("games-list.rules")[lang])
    for rule in game.rules_by_id.values():
        title = rule.title + Message("games-list.custom") if rule.custom else rule.title
        if needs := rule.needs(game.usual_settings):
            title += Message("games-list.needs", needs=spell_settings(needs))
        say(f"{rule.id} — {title[lang]}", "  ")
        say(rule.text[lang], "      ")


def _headline(game: Game, lang: str) -> str:
    return Message("games-list.game", id=game.id, name=game.name, players=spans(game.players))[lang]


def _default(option: HouseRule, lang: str) -> str:
    default = option.default
    said = default.text[lang].removesuffix(".") if isinstance(default, Depends) else spell_value(default)
    return Message("games-list.default", value=said)[lang]
