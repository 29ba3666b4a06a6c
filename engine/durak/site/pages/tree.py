"""The family tree. A game that names no `kin` stands as a root of its own."""

from typing import get_args

from durak.games import GAMES
from durak.games.core.game import Tie
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra


def _family_tree(blocks: Blocks) -> str:
    games = blocks.project.games
    ties = {game: kin for game in games if (kin := GAMES[game].kin) and kin.other in games}

    def branches(parent: str | None) -> list[dict[str, object]]:
        return [
            {
                "game": GAMES[game],
                "url": blocks.url(blocks.project.game_page(game, blocks.lang)),
                "kin": ties.get(game),
                "children": branches(game),
            }
            for game in games
            if (ties[game].other if game in ties else None) == parent
        ]

    return blocks.render("compare.html", "tree", roots=branches(None), ties=get_args(Tie))


EXTRA = Extra(macros={"family_tree": _family_tree})
