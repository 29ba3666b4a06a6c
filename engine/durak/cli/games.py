"""`durak games`: the games, their options and their rules."""

import argparse

from durak.cli.terminal import say, say_json
from durak.games import FAMILIES, GAMES, find_game
from durak.games.core.game import Game
from durak.games.core.options import Depends, HouseRule, spell_value
from durak.model.text import Text, spans

_PLAYERS = Text("players", "игроков")
_DEFAULT = Text("default", "по умолчанию")
_OPTIONS = Text("Options", "Настройки")
_RULES = Text("Rules", "Правила")
_CUSTOM = Text("custom", "обычай")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "games",
        help="list the games and their options, or one game's rules",
        description="""List each game's id, name, numbers of players, and options with their values and defaults.
        With an ID, describe that game: what each value of each option does, and every rule with its id. The ids
        are those that a replay gives under `game`, `options` and `rule`.""",
        epilog="Exit status 0: listed. 1: there is no such game. 2: a wrong call.",
    )
    parser.add_argument("game", metavar="ID", nargs="?", help="a game's id, such as podkidnoy")
    parser.add_argument(
        "--json",
        action="store_true",
        help="print JSON: a list of games, or with an ID one game and its rules",
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    lang = args.lang
    game = None if args.game is None else find_game(args.game)
    if args.json and game:
        say_json(_data(game, lang) | {"rules": _rules_data(game, lang)})
    elif args.json:
        say_json([_data(each, lang) for each in GAMES.values()])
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
                say(f"{values} ({_default(option, lang)})", f"      {option.name}: ")


def _describe(game: Game, lang: str) -> None:
    say(_headline(game, lang))
    say(game.summary[lang])
    if game.options:
        print(f"\n{_OPTIONS[lang]}")
    for option in game.options:
        say(f"{option.name} — {option.label[lang]} ({_default(option, lang)})", "  ")
        for value, meaning in option.meanings.items():
            say(meaning[lang], f"      {spell_value(value)}: ")
    print(f"\n{_RULES[lang]}")
    for rule in game.rules:
        say(f"{rule.id} — {rule.title[lang]}" + f" ({_CUSTOM[lang]})" * rule.custom, "  ")
        say(rule.text[lang], "      ")


def _headline(game: Game, lang: str) -> str:
    return f"{game.id} — {game.name[lang]}; {_PLAYERS[lang]}: {spans(game.players)}"


def _default(option: HouseRule, lang: str) -> str:
    default = option.default
    said = default.text[lang].removesuffix(".") if isinstance(default, Depends) else spell_value(default)
    return f"{_DEFAULT[lang]}: {said}"


def _data(game: Game, lang: str) -> dict[str, object]:
    return {
        "id": game.id,
        "name": game.name[lang],
        "family": game.family,
        "summary": game.summary[lang],
        "players": list(game.players),
        "options": [
            {
                "name": option.name,
                "label": option.label[lang],
                "values": [
                    {"value": value, "meaning": text[lang]} for value, text in option.meanings.items()
                ],
                "default": None if isinstance(option.default, Depends) else option.default,
                "default_depends": option.default.text[lang] if isinstance(option.default, Depends) else None,
                "rule": option.rule.id,
            }
            for option in game.options
        ],
    }


def _rules_data(game: Game, lang: str) -> list[dict[str, object]]:
    return [
        {
            "id": rule.id,
            "title": rule.title[lang],
            "text": rule.text[lang],
            "provenance": rule.provenance,
            "custom": rule.custom,
        }
        for rule in game.rules
    ]
