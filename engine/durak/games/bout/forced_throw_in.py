"""Compulsory Throw-in: the whole pack is dealt, and everyone must add the rank that is led."""

from durak.games.bout import compulsory, gists, modern_rules, rules
from durak.games.bout.supply import Supply
from durak.games.core import gists as common_gists
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack
from durak.games.core.game import Game, Origin
from durak.games.core.parts import Parts
from durak.model.cards import pack

GAME = Game(
    id="forced-throw-in",
    family="bout",
    order=100,
    origin=Origin("russia"),
    naming="descriptive",
    players=range(3, 6),
    rules=(
        common.WHOLE_PACK,
        modern_rules.LEAD,
        compulsory.ADD,
        compulsory.TRUMP,
        common.BEAT,
        *rules.PLAY_WITHOUT_STOCK,
        common.OVER,
        *common.MANNERS,
    ),
    minute=(
        common_gists.AIM,
        common_gists.deal_all(36),
        compulsory.LEAD_GIST,
        compulsory.ADD_GIST,
        common_gists.BEAT,
        gists.DEFEND,
        gists.TAKE,
    ),
    assemble=lambda players: Parts(
        pack(36), WholePack(common.WHOLE_PACK), compulsory.compulsory_bout(Supply())
    ),
)
