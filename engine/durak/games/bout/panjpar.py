"""Panjpar: Simple Durak for two, with 52 cards and no swapping."""

from durak.games.bout import gists, pairs, prostoy, rules
from durak.games.bout.s_par import HAND, REFILL
from durak.games.core import gists as common_gists
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.parts import Parts
from durak.model.cards import pack
from durak.model.rules import Gist, Rule
from durak.model.text import Message

DEAL = Rule("panjpar.deal")

COUNTING = Rule("panjpar.counting", custom=True)


def _assemble(players: int) -> Parts:
    return Parts(pack(52), WithStock(DEAL, HAND, keys=("lead",)), prostoy.GAME.assemble(players).play)


GAME = Game(
    id="panjpar",
    family="bout",
    order=92,
    origin=Origin("afghanistan", 2003),
    naming="attested",
    players=(2,),
    rules=(
        DEAL,
        prostoy.LEAD,
        pairs.LIMIT,
        common.BEAT,
        rules.DEFEND,
        prostoy.TAKE,
        REFILL,
        rules.OUT,
        rules.DRAW,
        common.OVER,
        *common.MANNERS,
        COUNTING,
    ),
    minute=(
        Gist(common.OVER.id, Message("minute-panjpar-aim")),
        Gist(DEAL.id, Message("minute-panjpar-deal")),
        Gist(prostoy.LEAD.id, Message("minute-panjpar-lead")),
        pairs.LIMIT_GIST,
        common_gists.BEAT,
        gists.DEFEND,
        Gist(prostoy.TAKE.id, Message("minute-panjpar-take")),
        gists.refill(HAND),
    ),
    hallmark=Message("game-panjpar.hallmark"),
    assemble=_assemble,
    kin=Kin("prostoy", "related", Message("game-panjpar.kin")),
)
