"""The games by country and date."""

from collections.abc import Iterable

from durak.games import GAMES
from durak.games.core.game import UNKNOWN_ORIGIN, Game
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra


def by_land(games: Iterable[Game]) -> dict[str, list[Game]]:
    """Each country's games, the oldest first and the undated last. The countries follow their oldest games."""
    lands: dict[str, list[Game]] = {}
    for game in sorted(games, key=_place):
        lands.setdefault(game.origin.land, []).append(game)
    return lands


def _place(game: Game) -> tuple[bool, bool, int]:
    return game.origin.land == UNKNOWN_ORIGIN.land, game.origin.year is None, game.origin.year or 0


def _games_by_land(blocks: Blocks) -> str:
    lands = by_land(GAMES[game] for game in blocks.project.games)
    return blocks.render("compare.html", "lands", lands=lands, urls=blocks.game_urls())


EXTRA = Extra(macros={"games_by_land": _games_by_land})
