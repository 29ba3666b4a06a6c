"""Durak with Pairs: five cards each, and leads built from pairs."""

from durak.games.bout import gists, pairs, rules
from durak.games.bout.house_rules import draws
from durak.games.bout.supply import Stock
from durak.games.core import gists as common_gists
from durak.games.core import house_rules
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Origin
from durak.games.core.parts import Parts
from durak.model.cards import pack
from durak.model.rules import Rule
from durak.model.text import Message

HAND = 5
DEAL, REFILL = rules.deal_rule(HAND), rules.refill_rule(HAND)

CUSTOMS = (
    Rule("s-par.dealer", custom=True),
    Rule("s-par.warning", custom=True, wording=Message("rule-s-par-warning", hand=HAND)),
    Rule("s-par.discard", custom=True),
)


def _assemble(players: int) -> Parts:
    return Parts(pack(36), WithStock(DEAL, HAND), pairs.bout_with_pairs(Stock(REFILL, HAND)))


GAME = Game(
    id="s-par",
    family="bout",
    order=70,
    origin=Origin("russia", 1831),
    naming="attested",
    players=range(2, 6),
    options=(house_rules.pack_size((36, 52), 36, DEAL), draws.HOUSE_RULE),
    rules=(
        DEAL,
        pairs.LEAD,
        pairs.LIMIT,
        common.BEAT,
        *rules.PLAY,
        REFILL,
        common.OVER,
        *common.MANNERS,
        *CUSTOMS,
    ),
    minute=(
        common_gists.AIM,
        gists.deal(HAND),
        pairs.LEAD_GIST,
        pairs.LIMIT_GIST,
        common_gists.BEAT,
        gists.DEFEND,
        gists.TAKE,
        gists.refill(HAND),
    ),
    assemble=_assemble,
    expert_deals=150,
)
