"""The macros of a game's page, and the list of games. A page's dry run has already checked their arguments."""

import re
from collections.abc import Callable

from durak.site.content.project import featured, game_groups
from durak.site.pages import overview, rule_text
from durak.site.pages.blocks import Blocks
from durak.site.pages.examples import example
from durak.site.pages.readings import readings
from durak.site.pages.rules import rule
from durak.site.pages.your_rules import options_table


def game_header(blocks: Blocks) -> str:
    game = rule_text.game_of(blocks)
    title = re.sub(r"([\\`*_{}\[\]#])", r"\\\1", _render(blocks, "title", game=game))
    header = _render(
        blocks, "header", game=game, glance=overview.glance(blocks), minute=overview.minute(blocks)
    )
    return f"# {title} {{#{game.id}}}\n\n{header}"


def game_list(blocks: Blocks) -> str:
    return _render(
        blocks, "game_list", groups=list(game_groups(blocks.project.games)), urls=blocks.game_urls()
    )


def featured_games(blocks: Blocks) -> str:
    return _render(blocks, "featured_games", games=featured(blocks.project.games), urls=blocks.game_urls())


def _render(blocks: Blocks, block: str, **values: object) -> str:
    return blocks.render("macros.html", block, **values)


#: The macros that need no other page of our site, and so work on anyone's.
PORTABLE: dict[str, Callable[..., str]] = {
    "game_header": game_header,
    "rule": rule,
    "example": example,
    "options_table": options_table,
    "readings": readings,
}
MACROS = PORTABLE | {"game_list": game_list, "featured_games": featured_games}
