"""The family tree. It draws the ties that a source claims; a mere likeness is listed apart."""

from durak.games import GAMES
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra

DRAWN = ("stated", "inferred", "related")


def _family_tree(blocks: Blocks) -> str:
    games = blocks.project.games
    kin = {game: each for game in games if (each := GAMES[game].kin) and each.other in games}
    ties = {game: each for game, each in kin.items() if each.tie in DRAWN}

    def branches(parent: str | None) -> list[dict[str, object]]:
        return [
            {"game": GAMES[game], "kin": ties.get(game), "children": branches(game)}
            for game in games
            if (ties[game].other if game in ties else None) == parent
        ]

    roots = branches(None)
    return blocks.render(
        "compare.html",
        "tree",
        roots=[root for root in roots if root["children"]],
        apart=[root["game"] for root in roots if not root["children"]],
        alike=[(GAMES[game], GAMES[each.other], each) for game, each in kin.items() if game not in ties],
        ties=DRAWN,
        urls=blocks.game_urls(),
    )


EXTRA = Extra(macros={"family_tree": _family_tree})
