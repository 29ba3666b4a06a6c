"""The registry. A module in a family's folder that defines `GAME` is a game; nothing else lists it."""

import importlib
import pkgutil
from collections.abc import Mapping

from durak.games.core.game import Game
from durak.model.errors import SetupError
from durak.model.names import clip, closest, did_you_mean, find_name
from durak.model.text import Text


def _discover() -> tuple[dict[str, Text], dict[str, Game]]:
    modules = [importlib.import_module(m.name) for m in pkgutil.walk_packages(__path__, f"{__name__}.")]
    games: list[Game] = sorted((m.GAME for m in modules if hasattr(m, "GAME")), key=lambda game: game.order)
    names = {m.__name__.rpartition(".")[2]: m.FAMILY for m in modules if hasattr(m, "FAMILY")}
    families = {game.family: names[game.family] for game in games}
    return families, {game.id: game for family in families for game in games if game.family == family}


FAMILIES: Mapping[str, Text]
GAMES: Mapping[str, Game]
FAMILIES, GAMES = _discover()


def find_game(game_id: str) -> Game:
    found = find_name(str(game_id), GAMES)
    if found is None:
        typed, known = clip(game_id), ", ".join(GAMES)
        names = {name: game.id for game in GAMES.values() for name in (game.name.en, game.name.ru, game.id)}
        raise SetupError(
            Text(f"There is no game “{typed}”.", f"Игры «{typed}» нет.")
            + did_you_mean(names.get(closest(typed, names) or "", ""), GAMES)
            + Text(f"The games are: {known}.", f"Есть такие: {known}."),
            "game",
        )
    return GAMES[found]
