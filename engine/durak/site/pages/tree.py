"""The family tree. A game that is not listed in `KIN` stands as a root of its own."""

from typing import Literal, NamedTuple, get_args

from durak.games import GAMES
from durak.model.text import Text
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra

Tie = Literal["stated", "inferred", "alike"]


class Kin(NamedTuple):
    other: str
    tie: Tie
    evidence: Text


_ADDED_RULE = Text("the article gives it as an added rule", "в статье это дополнительное правило")

KIN = {
    "krugovoy": Kin("navalka", "stated", Text("called a modification of it", "названа её модификацией")),
    "nakladka": Kin(
        "krugovoy",
        "alike",
        Text(
            "the same round of beating; its ending is borrowed from Durak with Pairs",
            "тот же бой по кругу; концовка взята из «Дураков с пар»",
        ),
    ),
    "navalka-five": Kin(
        "navalka", "inferred", Text("played like “the previous variant”", "играется как «предыдущий вариант»")
    ),
    "polsky": Kin(
        "navalka",
        "alike",
        Text("beat and add; said to come from the West", "бьют и наваливают; по источнику, пришла с Запада"),
    ),
    "svoi-kozyri": Kin("navalka", "alike", Text("beat and add", "бьют и наваливают")),
    "s-par-whole": Kin(
        "s-par", "inferred", Text("played like a “variant 3a”", "играется как некий «вариант 3а»")
    ),
    "prostoy": Kin("s-par", "alike", Text("leads built from pairs", "ход составляют из пар")),
    "fofany": Kin("forced-throw-in", "alike", Text("neighbours in the source", "в источнике стоят рядом")),
    "podkidnoy": Kin("durak", "stated", _ADDED_RULE),
    "perevodnoy": Kin("durak", "stated", _ADDED_RULE),
    "redudu": Kin(
        "perevodnoy",
        "stated",
        Text(
            "described as played like it, with own trumps as in Own Trumps",
            "розыгрыш описан по его образцу, а свой козырь — по образцу «Своих козырей»",
        ),
    ),
    "mudak": Kin(
        "shithead", "alike", Text("reads like a garbled retelling", "похожа на искажённый пересказ")
    ),
}


def _family_tree(blocks: Blocks) -> str:
    games = blocks.project.games
    kin = {game: KIN[game] for game in games if game in KIN and KIN[game].other in games}

    def branches(parent: str | None) -> list[dict[str, object]]:
        return [
            {
                "game": GAMES[game],
                "url": blocks.url(blocks.project.game_page(game, blocks.lang)),
                "kin": kin.get(game),
                "children": branches(game),
            }
            for game in games
            if (kin[game].other if game in kin else None) == parent
        ]

    return blocks.render("compare.html", "tree", roots=branches(None), ties=get_args(Tie))


EXTRA = Extra(macros={"family_tree": _family_tree})
