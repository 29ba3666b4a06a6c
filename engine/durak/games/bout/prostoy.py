"""Simple Durak: leads of one, three or five cards, and a taker keeps only what was not beaten."""

from dataclasses import replace

from durak.games.bout import gists, pairs, rules
from durak.games.bout.attack import Limit
from durak.games.bout.play import Bout
from durak.games.bout.s_par import DEAL, HAND, REFILL
from durak.games.bout.supply import Stock
from durak.games.core import gists as common_gists
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Kin
from durak.games.core.parts import Parts
from durak.model.cards import pack
from durak.model.rules import Gist, Reading, Rule, attributed
from durak.model.text import Message

LEAD = Rule(
    "prostoy.lead",
    readings=(pairs.FOUR_OF_A_RANK,),
)

TAKE = Rule(
    "prostoy.take",
    readings=(
        *rules.TAKE.readings,
        Reading(Message("reading-prostoy-take")),
    ),
)

# The reading about a short hand quotes the source of Durak with Pairs, which is not this game's.
_LIMIT = replace(pairs.LIMIT, readings=())


def _assemble(players: int) -> Parts:
    play = Bout(
        leads=pairs.Pairs(LEAD, (1, 3, 5)),
        limit=Limit(_LIMIT),
        supply=Stock(REFILL, HAND),
        take_rule=TAKE,
        discards_pairs=True,
    )
    return Parts(pack(36), WithStock(DEAL, HAND), play)


GAME = Game(
    id="prostoy",
    family="bout",
    order=90,
    aliases=(Message("game-prostoy.alias"),),
    naming="attested",
    players=range(2, 5),
    rules=attributed(
        (
            DEAL,
            LEAD,
            _LIMIT,
            common.BEAT,
            rules.DEFEND,
            TAKE,
            REFILL,
            rules.OUT,
            rules.DRAW,
            common.OVER_BY_ANALOGY,
            *common.MANNERS,
        ),
        "outside",
    ),
    minute=(
        common_gists.AIM,
        gists.deal(HAND),
        Gist(LEAD.id, Message("minute-prostoy-lead")),
        pairs.LIMIT_GIST,
        common_gists.BEAT,
        gists.DEFEND,
        Gist(TAKE.id, Message("minute-prostoy-take")),
        gists.refill(HAND),
    ),
    assemble=_assemble,
    kin=Kin("s-par", "alike", Message("game-prostoy.kin")),
)
