"""Compulsory Throw-in: the whole pack is dealt, and everyone must add the rank that is led."""

from durak.games.bout import compulsory
from durak.games.bout.supply import Supply
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack
from durak.games.core.game import Game, Parts
from durak.model.cards import pack
from durak.model.text import Text

GAME = Game(
    id="forced-throw-in",
    family="bout",
    order=100,
    name=Text("Compulsory Throw-in", "С обязательным подкидыванием"),
    naming="descriptive",
    summary=Text(
        "Whatever rank is led, everyone must throw theirs in after it, even the player who has to beat them.",
        "С чего бы ни пошли, все обязаны подкинуть такие же карты — даже тот, кому их бить.",
    ),
    players=range(3, 6),
    rules=(common.WHOLE_PACK, *compulsory.RULES, *common.MANNERS),
    assemble=lambda players, _: Parts(
        pack(36), WholePack(common.WHOLE_PACK), compulsory.compulsory_bout(Supply())
    ),
)
